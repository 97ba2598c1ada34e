#include "widgets/forms/columnpicker.h"

#include "core/data/rows/rowsource.h"
#include "core/recipe/recipefile.h"
#include "core/tasks/plan/datasource.h"
#include "widgets/forms/encodingchoice.h"
#include "widgets/forms/imagestrip.h"
#include "widgets/forms/settingwords.h"
#include "widgets/parts/elements.h"
#include "widgets/plots/textline.h"

#include <QComboBox>
#include <QFormLayout>

namespace luthier {

Recipe readingOf(const Recipe &recipe)
{
    Recipe reading;
    for (const SettingInfo *setting :
         std::initializer_list<const SettingInfo *>{&settings::method, &settings::encoding, &settings::ignored})
        reading.set(*setting, recipe.text(*setting));
    for (const auto &[setting, part] : columnSettings)
        reading.set(*setting, recipe.text(*setting));
    return reading;
}

ColumnPicker::ColumnPicker(QString prefix)
    : m_prefix(std::move(prefix))
    , m_form(new QFormLayout)
    , m_encodings(new EncodingChoice(m_prefix))
    , m_images(new ImageStrip(m_prefix + "images"))
{
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_form->setVerticalSpacing(spacing::s);
    m_form->setHorizontalSpacing(spacing::m);
    m_encodings->setMinimumHeight(fontMetrics().height() * 12);
    QVBoxLayout *column = makeColumn(this, 0, spacing::s);
    column->addWidget(m_encodings);
    column->addLayout(m_form);
    column->addWidget(m_images);
    m_pause.setSingleShot(true);
    m_pause.setInterval(250);
    connect(&m_pause, &QTimer::timeout, this, &ColumnPicker::load);
    connect(m_encodings, &EncodingChoice::chosen, this,
            [this](const QString &name) { Q_EMIT chosen(settings::encoding, name); });
    hide();
}

void ColumnPicker::showSource(const QString &location, const Recipe &recipe)
{
    const Recipe reading = readingOf(recipe);
    if (location == m_location && recipeYaml(reading) == recipeYaml(m_reading))
        return;
    m_reading = reading;
    m_job.cancel();
    m_pause.stop();
    if (std::exchange(m_location, location) != location)
        showPreview({});
    if (!location.isEmpty())
        m_pause.start();
}

void ColumnPicker::load()
{
    m_job.start(
        [location = m_location.toStdString(), reading = m_reading](const StopCheck &stopRequested) {
            HubClient hub({.stopRequested = stopRequested});
            return previewSource(location, reading, hub);
        },
        [this](const RowPreview &preview) {
            showPreview(preview);
            const std::vector<std::string> likely = m_likely.names();
            const auto isThere = [&](const std::string &name) { return std::ranges::count(preview.columns, name) > 0; };
            if (!likely.empty() && columnsOf(m_reading) == Columns() && std::ranges::all_of(likely, isThere))
                choose(m_likely);
        },
        [this](const QString &) { showPreview({}); }); // whoever checks the data says what is wrong
}

/// A part that has a column, or that the rows must have as long as they are neither conversations nor plain text.
bool ColumnPicker::isNeeded(const SettingInfo &setting, const std::string &column) const
{
    using namespace settings;
    if (m_preview.columns.empty() || !m_reading.applies(setting))
        return false;
    const Columns &roles = m_preview.roles;
    if (!column.empty())
        return true;
    if (&setting == &promptColumn || &setting == &responseColumn)
        return roles.messages.empty() && roles.text.empty();
    return &setting == &chosenColumn || &setting == &rejectedColumn || &setting == &ratingColumn
           || (&setting == &textColumn && !hasPrompts(m_reading));
}

ColumnPicker::Line &ColumnPicker::lineOf(const SettingInfo &setting, std::string Columns::*part)
{
    if (m_lines.contains(&setting))
        return m_lines.at(&setting);
    const Line line{makeChoice(m_prefix + toQt(setting.key), labelOf(setting)), new TextLine, new QWidget};
    line.choice->setFixedWidth(fontMetrics().height() * 11);
    line.choice->setToolTip(helpOf(setting));
    QHBoxLayout *row = makeRow(line.both, 0, spacing::s);
    row->addWidget(line.choice);
    row->addWidget(line.example, 1);
    line.both->setFocusProxy(line.choice);
    addField(m_form, labelOf(setting), line.both);
    connect(line.choice, &QComboBox::activated, this, [this, part, choice = line.choice] {
        const std::string name = choice->currentData().toString().toStdString();
        Columns columns = m_preview.roles;
        for (const auto &[other, otherPart] : columnSettings) {
            if (columnKey(columns.*otherPart) == columnKey(name))
                columns.*otherPart = {};
        }
        columns.*part = name;
        choose(columns);
    });
    return m_lines[&setting] = line;
}

void ColumnPicker::showPreview(const RowPreview &preview)
{
    m_preview = preview;
    m_encodings->setOffers(preview.encodings);
    m_images->setReferences(preview.images.empty() ? std::vector<std::string>() : preview.images[0]);
    for (const auto &[setting, part] : columnSettings) {
        const std::string &given = preview.roles.*part;
        const bool isShown = isNeeded(*setting, given);
        if (!isShown && !m_lines.contains(setting))
            continue;
        const Line &line = lineOf(*setting, part);
        m_form->setRowVisible(line.both, isShown);
        line.choice->clear();
        line.choice->addItem(tr("Choose a column"), QString());
        line.example->setText({});
        for (size_t index = 0; index < preview.columns.size(); ++index) {
            const QString name = toQt(preview.columns[index]);
            line.choice->addItem(name.left(60).simplified(), name);
            if (given.empty() || columnKey(given) != columnKey(preview.columns[index]))
                continue;
            line.choice->setCurrentIndex(line.choice->count() - 1);
            if (!preview.cells.empty() && setting != &settings::imagesColumn)
                line.example->setText(toQt(preview.cells[0][index]).left(200).simplified());
        }
    }
    setHidden(preview.columns.empty() && preview.encodings.empty());
}

void ColumnPicker::choose(const Columns &columns)
{
    const Columns before = columnsOf(m_reading);
    m_preview.roles = columns; // for a second choice that comes before the next preview
    for (const auto &[setting, part] : columnSettings) {
        if (columns.*part != before.*part)
            Q_EMIT chosen(*setting, toQt(columns.*part));
    }
}

} // namespace luthier
