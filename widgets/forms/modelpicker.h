#pragma once

#include "core/runs/runfolder.h"

#include <QComboBox>

namespace luthier {

/// Offers every run's checkpoints and starting model and the downloaded models, and takes a typed Hub id or folder.
class ModelPicker : public QComboBox
{
    Q_OBJECT

public:
    ModelPicker(const QString &objectName, const QString &title);

    void setRuns(const std::vector<RunListing> &runs);
    void choose(const QString &reference);
    /// As luthier-cli takes it.
    QString reference() const;
    /// Its text as it is in English, for a file's name or contents.
    QString plainText() const { return plainTextOf(reference()); }
    QString plainTextOf(const QString &reference) const;

    void showPopup() override;

private:
    void refill();

    std::vector<std::tuple<std::string, std::string, std::vector<int64_t>, std::string>>
        m_listed; ///< path, name, checkpoints and model
};

} // namespace luthier
