#include "widgets/parts/elements.h"

#include <QMessageBox>
#include <QStyle>
#include <QWheelEvent>

namespace luthier {
namespace {

class SteadyComboBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

template <typename Layout>
Layout *makeLayout(QWidget *parent, int margin, int gap)
{
    auto *layout = new Layout(parent);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(gap);
    return layout;
}

} // namespace

QLabel *makeLabel(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel *makeParagraph(const QString &text, const char *role)
{
    QLabel *label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // or one long path would widen the window
    return label;
}

QLabel *makeHeading(const QString &text, double scale)
{
    QLabel *label = makeLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QPushButton *makeButton(const QString &objectName, const QString &text, const char *icon, const char *role)
{
    auto *button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    if (icon)
        button->setIcon(themedIcon(icon, qstrcmp(role, "primary") == 0 ? &Colors::onAccent : &Colors::text));
    return button;
}

QLabel *makeIcon(const char *icon, QColor Colors::*role, double scale)
{
    auto *label = new QLabel;
    const auto paint = [=] {
        const int size = qRound(label->fontMetrics().height() * scale);
        label->setPixmap(themedIcon(icon, role).pixmap({size, size}, label->devicePixelRatio()));
    };
    QObject::connect(&Theme::instance(), &Theme::changed, label, paint);
    paint();
    return label;
}

QPushButton *makeFold(const QString &objectName, const QString &text)
{
    QPushButton *button = makeButton(objectName, text, "folded", "flat");
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    QObject::connect(button, &QPushButton::toggled, button,
                     [button](bool isUnfolded) { button->setIcon(themedIcon(isUnfolded ? "unfolded" : "folded")); });
    return button;
}

QWidget *withCaption(const QString &caption, QWidget *field)
{
    auto *both = new QWidget;
    QLabel *label = makeParagraph(caption, "muted");
    label->setBuddy(field);
    if (field->accessibleName().isEmpty())
        field->setAccessibleName(caption);
    QVBoxLayout *column = makeColumn(both, 0, spacing::xs);
    column->addWidget(label);
    column->addWidget(field, 1);
    return both;
}

QFrame *makeFrame(const char *role)
{
    auto *frame = new QFrame;
    frame->setProperty("role", role);
    return frame;
}

QVBoxLayout *makeColumn(QWidget *parent, int margin, int gap)
{
    return makeLayout<QVBoxLayout>(parent, margin, gap);
}

QHBoxLayout *makeRow(QWidget *parent, int margin, int gap)
{
    return makeLayout<QHBoxLayout>(parent, margin, gap);
}

QVBoxLayout *makePageColumn(QWidget *page)
{
    QVBoxLayout *layout = makeColumn(page, 0, spacing::m);
    layout->setContentsMargins(spacing::xl, spacing::l, spacing::xl, spacing::m);
    return layout;
}

void setStyleProperty(QWidget *widget, const char *name, const QVariant &value)
{
    if (widget->property(name) == value)
        return;
    widget->setProperty(name, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

QPlainTextEdit *makeTextView(const QString &objectName, const QString &title)
{
    auto *view = new QPlainTextEdit;
    view->setObjectName(objectName);
    view->setAccessibleName(title);
    view->setReadOnly(true);
    return view;
}

QComboBox *makeChoice(const QString &objectName, const QString &title, const QList<std::pair<QString, QVariant>> &items)
{
    auto *choice = new SteadyComboBox;
    choice->setObjectName(objectName);
    choice->setAccessibleName(title);
    for (const auto &[text, data] : items)
        choice->addItem(text, data);
    return choice;
}

QSplitter *makeSplitter(const QString &objectName, Qt::Orientation orientation,
                        const QList<std::pair<QWidget *, int>> &shares)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setObjectName(objectName);
    splitter->setHandleWidth(spacing::m);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto &[widget, share] : shares) {
        splitter->addWidget(widget);
        sizes.append(1000 * share);
    }
    splitter->setSizes(sizes);
    return splitter;
}

QFormLayout *makeForm(QFrame *card, const QString &title)
{
    auto *form = makeLayout<QFormLayout>(card, spacing::l, spacing::m);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    if (!title.isEmpty())
        form->addRow(makeHeading(title, 1.1));
    return form;
}

void addField(QFormLayout *form, const QString &label, QWidget *field)
{
    QLabel *text = makeLabel(label);
    text->setBuddy(field);
    if (QWidget *control = field->focusProxy() ? field->focusProxy() : field;
        control->focusPolicy() != Qt::NoFocus && control->accessibleName().isEmpty())
        control->setAccessibleName(label);
    const int line = text->fontMetrics().height();
    const int width = std::max(9 * line - spacing::s, text->sizeHint().width());
    text->setMinimumWidth(width);
    text->setFixedHeight(line + spacing::m); // level with the field's first line
    form->addRow(text, field);
}

void askFirst(QWidget *parent, const QString &question, const QString &action, const std::function<void()> &confirmed,
              const std::function<void()> &declined)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, action, question, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton *agree = box->addButton(action, QMessageBox::DestructiveRole);
    agree->setObjectName("confirm");
    QObject::connect(agree, &QPushButton::clicked, parent, confirmed);
    QObject::connect(box, &QDialog::finished, parent, [=] {
        if (declined && box->clickedButton() != agree)
            declined();
    });
    box->setDefaultButton(QMessageBox::Cancel); // a stray Enter must not agree
    box->open();
}

QScrollArea *makeScroller(QWidget *content)
{
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setAlignment(Qt::AlignHCenter);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    return scroller;
}

} // namespace luthier
