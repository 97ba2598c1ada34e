#include "widgets/forms/remedies.h"

#include "core/recipe/settings.h"
#include "core/tasks/plan/datasource.h"
#include "widgets/forms/columnpicker.h"
#include "widgets/parts/elements.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QRegularExpression>

namespace luthier {

Remedies::Remedies(const QString &prefix, Picker picker)
    : m_prefix(prefix)
    , m_picker(picker)
    , m_buttons(new QWidget)
{
    makeColumn(this, 0, spacing::s)->addWidget(m_buttons);
    QHBoxLayout *row = makeRow(m_buttons, 0, spacing::s);
    row->addStretch(1);
    const auto add = [&](const char *name, const QString &text, const SettingInfo &setting, const char *value) {
        QPushButton *button = makeButton(prefix + name, text);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, index = m_remedies.size()] {
            const Remedy remedy = m_remedies[index];
            Q_EMIT chosen(*remedy.setting, remedy.value);
        });
        m_remedies.push_back({&setting, value, button});
    };
    add("ignoreField", {}, settings::ignored, "");
    add("skipInvalidRows", tr("Leave out such rows"), settings::skipInvalid, "true");
    add("skipLongRows", tr("Leave out the long rows"), settings::longRows, "skip");
    add("cutLongRows", tr("Cut the long rows"), settings::longRows, "cut");
    hide();
}

void Remedies::offerFor(const QString &refusal, const Recipe &recipe)
{
    // In every language, a refusal spells out the setting's key, and quotes the field that it is about.
    static const QRegularExpression quoted("\"([^\"]+)\"");
    const QString field = quoted.match(refusal).captured(1);
    Remedy &ignoring = m_remedies[0];
    ignoring.value.clear();
    if (!field.isEmpty() && recipe.problems().empty()) {
        std::vector<std::string> names = datasetOptionsOf(recipe, {}).ignored;
        names.push_back(field.toStdString());
        ignoring.value = toQt(listText(names));
        ignoring.button->setText(tr("Ignore %1").arg(field.left(40).replace('&', "&&")));
    }
    bool hasAny = false;
    for (const Remedy &remedy : m_remedies) {
        const bool applies = refusal.contains(toQt(remedy.setting->key)) && !remedy.value.isEmpty();
        remedy.button->setHidden(!applies);
        hasAny |= applies;
    }
    m_buttons->setHidden(!hasAny);
    setHidden(!offerColumns(refusal, recipe) && !hasAny);
}

bool Remedies::offerColumns(const QString &refusal, const Recipe &recipe)
{
    const std::vector<std::string> sources = listItems(settings::trainData, recipe.text(settings::trainData));
    const QString source = sources.empty() || settings::trainData.isWord(sources[0]) ? QString() : toQt(sources[0]);
    if (m_picker != Picker::Never
        && (refusal.contains("data.columns") || refusal.contains(toQt(settings::encoding.key))))
        m_refusedSource = source;
    // A look at remote rows may download them.
    const bool isOffered =
        !source.isEmpty() && (source == m_refusedSource || (m_picker == Picker::Always && !source.contains("://")));
    if (isOffered && !m_columns) {
        layout()->addWidget(m_columns = new ColumnPicker(m_prefix + "picker."));
        connect(m_columns, &ColumnPicker::chosen, this, &Remedies::chosen);
    }
    if (m_columns)
        m_columns->showSource(isOffered ? source : QString(), recipe);
    return isOffered;
}

} // namespace luthier
