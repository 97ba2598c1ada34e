#include "widgets/plots/smoothing.h"
#include "widgets/theme/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QTest>
#include <QVBoxLayout>

using namespace luthier;

class LegibilityTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyItemOfAnOpenPopUpCanBeRead();
    void smoothingKeepsTheEndsAndSparesShortRuns();
};

namespace {

/// As WCAG 2 defines it.
double luminanceOf(QRgb color)
{
    const auto linear = [](int channel) {
        const double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(qRed(color)) + 0.7152 * linear(qGreen(color)) + 0.0722 * linear(qBlue(color));
}

/// The colour that most of an item's pixels have, and its contrast with the one that differs most: that of the text.
std::pair<QRgb, double> lookOf(QWidget *widget, const QRect &item)
{
    const QImage image = widget->grab(item.adjusted(3, 3, -3, -3)).toImage();
    std::map<QRgb, int> counts;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            ++counts[image.pixel(x, y)];
    }
    const QRgb background = std::ranges::max_element(counts, {}, &std::pair<const QRgb, int>::second)->first;
    double contrast = 1;
    for (const auto &[color, count] : counts) {
        const double ratio = (luminanceOf(color) + 0.05) / (luminanceOf(background) + 0.05);
        contrast = std::max({contrast, ratio, 1 / ratio});
    }
    return {background, contrast};
}

void verifyItems(const QString &name, QWidget *widget, const QRect &highlighted, const QRect &other)
{
    if (const QString folder = qEnvironmentVariable("LUTHIER_SCREENSHOTS"); !folder.isEmpty())
        widget->window()->grab().save(QDir(folder).filePath(name + ".png"));
    const auto [marked, markedContrast] = lookOf(widget, highlighted);
    const auto [plain, plainContrast] = lookOf(widget, other);
    QVERIFY2(markedContrast >= 4.5 && plainContrast >= 4.5 && marked != plain,
             qPrintable(QString("%1: %2 and %3").arg(name).arg(markedContrast).arg(plainContrast)));
}

void verifyList(const QString &name, QAbstractItemView *view)
{
    QVERIFY(QTest::qWaitForWindowExposed(view->window()));
    view->setCurrentIndex(view->model()->index(1, 0));
    verifyItems(name, view->viewport(), view->visualRect(view->currentIndex()),
                view->visualRect(view->model()->index(2, 0)));
    view->window()->hide();
}

} // namespace

void LegibilityTest::everyItemOfAnOpenPopUpCanBeRead()
{
    const QStringList items{"HELM one", "HELM two", "HELM three"};
    QApplication::setFont(QFont(QApplication::font().family(), 20)); // so that some pixels have the pure colour
    for (const auto &[mode, theme] : {std::pair{Theme::Mode::Light, QString("-light")}, {Theme::Mode::Dark, "-dark"}}) {
        Theme::instance().setMode(mode);
        QWidget window;
        auto *layout = new QVBoxLayout(&window);
        window.show();
        for (const bool isEditable : {false, true}) {
            auto *choice = new QComboBox;
            layout->addWidget(choice);
            choice->setEditable(isEditable);
            choice->addItems(items);
            QApplication::processEvents();
            choice->showPopup();
            verifyList((isEditable ? "editable-choice" : "choice") + theme, choice->view());
        }

        auto *field = new QLineEdit;
        layout->addWidget(field);
        field->setCompleter(new QCompleter(items, field));
        QApplication::processEvents();
        field->completer()->complete();
        verifyList("completer" + theme, field->completer()->popup());

        QMenu menu(&window);
        for (const QString &item : items)
            menu.addAction(item);
        menu.popup({});
        menu.setActiveAction(menu.actions()[1]);
        verifyItems("menu" + theme, &menu, menu.actionGeometry(menu.actions()[1]),
                    menu.actionGeometry(menu.actions()[2]));
    }
}

void LegibilityTest::smoothingKeepsTheEndsAndSparesShortRuns()
{
    Series series;
    for (const float loss : {1.7F, 21.7F, 10.8F, 9.F})
        series.set(series.size(), loss);
    QCOMPARE(smoothingReach(series, 4, 1), 0U);

    Series slope;
    for (size_t step = 0; step < 100; ++step)
        slope.set(step, static_cast<float>(100 - step) + (step == 50 ? 30.F : 0.F));
    const size_t reach = smoothingReach(slope, 100, 1);
    for (const size_t step : {0, 1, 5, 95, 99})
        QCOMPARE(smoothedAt(slope, step, reach), slope[step]);
    QCOMPARE_LT(smoothedAt(slope, 50, reach), 55);
}

QTEST_MAIN(LegibilityTest)
#include "test_legibility.moc"
