#include "widgets/forms/modelpicker.h"

#include "widgets/services/qttext.h"

#include <QLineEdit>
#include <QLocale>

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
}

void ModelPicker::setRuns(const std::vector<RunListing> &runs)
{
    const auto keyOf = [](const RunListing &run) {
        return std::tie(run.path.native(), run.status.name, run.checkpoints);
    };
    if (std::ranges::equal(runs, m_listed,
                           [&](const RunListing &run, const auto &listed) { return keyOf(run) == listed; }))
        return;
    m_listed.clear();
    QList<std::tuple<QString, std::string, std::string>> choices; // as shown, in English, and as a reference
    for (const RunListing &run : runs) {
        m_listed.emplace_back(keyOf(run));
        const QString name = toQt(run.status.name);
        const RunFolder folder(run.path);
        for (const int64_t step : std::views::reverse(run.checkpoints))
            choices.append({tr("%1 · step %2").arg(name, QLocale().toString(step)),
                            filled("%1 · step %2", run.status.name, step), folder.reference(step)});
        const QString base = toQt(run.status.model).section('/', -1);
        choices.append({tr("%1 · base model (%2)").arg(name, base),
                        filled("%1 · base model (%2)", run.status.name, base.toStdString()), folder.reference(0)});
    }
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

QString ModelPicker::plainText() const
{
    const int index = findText(currentText());
    return index >= 0 ? itemData(index, plainTextRole).toString() : currentText();
}

} // namespace luthier
