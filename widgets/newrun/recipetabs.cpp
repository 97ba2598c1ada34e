#include "widgets/newrun/recipetabs.h"

#include "core/base/error.h"
#include "core/recipe/differences.h"
#include "core/recipe/import/importer.h"
#include "widgets/forms/settingwords.h"
#include "widgets/forms/yamleditor.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/markedtext.h"
#include "widgets/parts/table.h"
#include "widgets/services/qttext.h"
#include "widgets/services/typednumbers.h"
#include <QFontDatabase>
#include <QMenu>
#include <QPushButton>
#include <QSignalBlocker>
#include <QSpinBox>

namespace luthier {

RecipeTabs::RecipeTabs()
    : m_yaml(new YamlEditor)
    , m_changes(new Table("recipeChanges", tr("Changes")))
    , m_sweep(new QPlainTextEdit)
    , m_sweepFeedback(makeParagraph())
    , m_translation(makeTextView("translation", tr("MaxText's settings")))
    , m_devices(new QSpinBox)
    , m_report(new MarkedText("importReport", tr("What the import left out")))
{
    setObjectName("recipeTabs");
    m_changes->setEmptyText(tr("Nothing differs from the recipe that you started with."));
    addTab(m_yaml, tr("YAML"));
    addTab(m_changes, tr("Changes"));
    addTab(makeSweepTab(), tr("Sweep"));
    m_translation->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    addTab(m_translation, "MaxText");
    addTab(makeImportTab(), tr("Import"));
    setTranslation({});
    setOrigin({}, tr("Default"));
}

QWidget *RecipeTabs::makeSweepTab()
{
    m_sweep->setObjectName("sweep");
    m_sweep->setAccessibleName(tr("The settings to sweep"));
    m_sweep->setPlaceholderText("adapter.rank=8,16\ntrain.learning_rate=1e-4,3e-4");
    m_sweep->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_sweep->setTabChangesFocus(true);
    m_sweepFeedback->setObjectName("sweepFeedback");
    connect(m_sweep, &QPlainTextEdit::textChanged, this, [this] {
        checkSweep();
        Q_EMIT sweepChanged();
    });
    auto *tab = new QWidget;
    QVBoxLayout *layout = makeColumn(tab, 0, spacing::s);
    layout->addWidget(m_sweep, 1);
    QPushButton *add = makeButton("addAxis", tr("Add a setting"), "unfolded");
    add->setMenu(new QMenu(add));
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { offerAxes(add->menu()); });
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(m_sweepFeedback, 1);
    row->addWidget(add, 0, Qt::AlignTop);
    layout->addLayout(row);
    return tab;
}

QWidget *RecipeTabs::makeImportTab()
{
    m_devices->setObjectName("importDevices");
    m_devices->setAccessibleName(tr("Devices"));
    m_devices->setPrefix(tr("Devices it was run on: "));
    m_devices->setToolTip(tr("Its batch size is for one device. Changing this imports the file again."));
    m_devices->setRange(1, 65536);
    m_devices->setKeyboardTracking(false);
    connect(m_devices, &QSpinBox::valueChanged, this, &RecipeTabs::devicesChanged);
    auto *tab = new QWidget;
    QVBoxLayout *layout = makeColumn(tab, 0, spacing::s);
    layout->addWidget(m_devices);
    layout->addWidget(m_report, 1);
    return tab;
}

void RecipeTabs::setOrigin(const Recipe &recipe, const QString &title)
{
    m_origin = recipe;
    m_changes->setColumns({tr("Setting"), title, tr("Now")}, {0, 1, 2});
    if (currentIndex() == count() - 1)
        setCurrentIndex(0);
    setTabVisible(count() - 1, false);
    setRecipe(m_recipe);
}

void RecipeTabs::showImport(const Import &result)
{
    QList<Passage> passages{{tr("Imported from %1.\n\n").arg(toQt(result.format))}};
    addSection(passages, tr("Missing"), toQt(join(result.missing, "\n")));
    addSection(passages, tr("Different here"), toQt(join(result.notes, "\n")));
    addSection(passages, tr("Not carried over"), toQt(join(result.dropped, ", ")));
    m_report->setPassages(passages);
    const QSignalBlocker notTheUser(m_devices);
    m_devices->setValue(static_cast<int>(result.devices.value_or(1)));
    m_devices->setHidden(!result.devices);
    setTabVisible(count() - 1, true);
    setCurrentIndex(count() - 1);
}

void RecipeTabs::setRecipe(const Recipe &recipe)
{
    m_recipe = recipe;
    m_changes->clear();
    for (const Difference &difference : differencesOf({m_origin, recipe})) {
        const SettingInfo &setting = *difference.setting;
        if (m_origin.isGiven(setting) || recipe.isGiven(setting)) {
            m_changes->addRow(
                {labelOf(setting), wordsFor(setting, difference.values[0]), wordsFor(setting, difference.values[1])});
        }
    }
    setTabText(indexOf(m_changes),
               m_changes->rowCount() > 0 ? tr("Changes (%L1)").arg(m_changes->rowCount()) : tr("Changes"));
    checkSweep();
}

void RecipeTabs::setTranslation(const QString &text)
{
    m_translation->setPlainText(text);
    if (text.isEmpty() && currentWidget() == m_translation)
        setCurrentIndex(0);
    setTabVisible(indexOf(m_translation), !text.isEmpty());
}

QString RecipeTabs::sweepText() const
{
    return m_sweep->toPlainText();
}

void RecipeTabs::setSweepText(const QString &text)
{
    m_sweep->setPlainText(text);
}

void RecipeTabs::setAxis(const SettingInfo &setting, const QStringList &values)
{
    QStringList lines = sweepText().split('\n', Qt::SkipEmptyParts);
    lines.removeIf([&](const QString &line) { return line.section('=', 0, 0).trimmed() == toQt(setting.key); });
    std::vector<std::string> items;
    std::ranges::transform(values, std::back_inserter(items), &QString::toStdString);
    if (!items.empty())
        lines.append(toQt(setting.key) + '=' + toQt(listText(items)).sliced(1).chopped(1));
    setSweepText(lines.join('\n'));
}

std::map<const SettingInfo *, QStringList> RecipeTabs::sweptValues() const
{
    std::map<const SettingInfo *, QStringList> values;
    for (const QString &axis : m_axes) {
        if (const SettingInfo *setting = findSetting(axis.section('=', 0, 0).trimmed().toStdString()))
            values[setting] = toQtList(listItems(*setting, '[' + axis.section('=', 1).toStdString() + ']'));
    }
    return values;
}

QString RecipeTabs::sweepProblem() const
{
    return m_sweepSize > 0 ? QString() : m_sweepFeedback->text();
}

/// A choice comes with all its values. A number takes several in its own field.
void RecipeTabs::offerAxes(QMenu *menu)
{
    using enum SettingInfo::Kind;
    menu->clear();
    for (const SettingInfo *setting : allSettings()) {
        if ((setting->kind != Choice && setting->kind != Flag) || setting->mayChangeOnResume
            || setting == &settings::method || !m_recipe.applies(*setting))
            continue;
        QStringList values = setting->kind == Flag ? QStringList{"false", "true"} : QStringList();
        std::ranges::transform(setting->words, std::back_inserter(values), toQt);
        menu->addAction(labelOf(*setting), this, [this, setting, values] { setAxis(*setting, values); });
    }
}

void RecipeTabs::checkSweep()
{
    m_axes.clear();
    try {
        std::vector<std::string> axes;
        for (const QString &line : sweepText().split('\n')) {
            if (!line.trimmed().isEmpty())
                m_axes.append(toQt(axes.emplace_back(storedAxis(line.trimmed().toStdString()))));
        }
        const std::vector<SweepPoint> points = expandSweep(m_recipe, axes);
        for (const SweepPoint &point : axes.empty() ? std::vector<SweepPoint>() : points)
            point.recipe.validate();
        m_sweepSize = points.size();
        m_sweepFeedback->setText(axes.empty() ? tr("Type several numbers into a field of the form, as 8; 16, or add a "
                                                   "setting here. Every combination gets a run.")
                                              : tr("That makes %L1 runs.").arg(m_sweepSize));
    } catch (...) {
        m_sweepSize = 0;
        m_sweepFeedback->setText(withLabels(toQt(currentError().what())));
    }
    setStyleProperty(m_sweepFeedback, "role", m_sweepSize > 0 ? "muted" : "problem");
}

} // namespace luthier
