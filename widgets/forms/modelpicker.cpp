#include "widgets/forms/modelpicker.h"

#include "widgets/services/knownmodels.h"
#include "widgets/services/qttext.h"

#include <QLineEdit>
#include <QLocale>

#include <QAbstractItemView>
#include <ranges>

namespace luthier {
namespace {

constexpr int plainTextRole = Qt::UserRole + 1;

} // namespace

ModelPicker::ModelPicker(const QString &objectName, const QString &title)
{
    setObjectName(objectName);
    setAccessibleName(title);
    setEditable(true);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    lineEdit()->setPlaceholderText(tr("A checkpoint, Hub id, folder or .gguf file"));
    connect(&KnownModels::instance(), &KnownModels::changed, this, &ModelPicker::refill);
}

void ModelPicker::setRuns(const std::vector<RunListing> &runs)
{
    KnownModels::instance().learn(runs);
    const auto keyOf = [](const RunListing &run) {
        return std::tie(run.path.native(), run.status.name, run.checkpoints, run.status.model);
    };
    if (count() > 0 && std::ranges::equal(runs, m_listed, [&](const RunListing &run, const auto &listed) {
            return keyOf(run) == listed;
        }))
        return;
    m_listed.clear();
    std::ranges::transform(runs, std::back_inserter(m_listed), keyOf);
    refill();
}

void ModelPicker::showPopup()
{
    view()->setMinimumWidth(
        std::min(view()->sizeHintForColumn(0) + fontMetrics().height() * 2, fontMetrics().height() * 48));
    QComboBox::showPopup();
}

void ModelPicker::refill()
{
    QList<std::tuple<QString, std::string, std::string>> choices; // as shown, in English, and as a reference
    for (const auto &[path, name, checkpoints, model] : m_listed) {
        const RunFolder folder(path);
        for (const int64_t step : std::views::reverse(checkpoints)) {
            const QString label =
                KnownModels::instance().isBest(path, step) ? tr("%1 · step %2 (best)") : tr("%1 · step %2");
            choices.append({label.arg(toQt(name), QLocale().toString(step)), filled("%1 · step %2", name, step),
                            folder.reference(step)});
        }
        const QString base = toQt(model).section('/', -1);
        choices.append({tr("%1 · base model (%2)").arg(toQt(name), base),
                        filled("%1 · base model (%2)", name, base.toStdString()), folder.reference(0)});
    }
    for (const QString &id : KnownModels::instance().downloaded())
        choices.append({id, id.toStdString(), id.toStdString()});

    const QSignalBlocker nothingChanges(this);
    const QString shown = currentText();
    const QString chosen = reference();
    clear();
    for (const auto &[label, plain, reference] : choices) {
        addItem(label, toQt(reference));
        setItemData(count() - 1, toQt(plain), plainTextRole);
    }
    setCurrentIndex(findData(chosen)); // its run may have been renamed
    setEditText(currentIndex() < 0 ? shown : itemText(currentIndex()));
    if (!hasFocus())
        lineEdit()->setCursorPosition(0);
}

void ModelPicker::choose(const QString &reference)
{
    const int index = findData(reference);
    setCurrentIndex(index);
    setEditText(index < 0 ? reference : itemText(index));
    lineEdit()->setCursorPosition(0);
}

QString ModelPicker::reference() const
{
    const int index = findText(currentText());
    return index >= 0 ? itemData(index).toString() : currentText().trimmed();
}

QString ModelPicker::plainTextOf(const QString &reference) const
{
    const int index = findData(reference);
    return index >= 0 ? itemData(index, plainTextRole).toString() : reference;
}

} // namespace luthier
