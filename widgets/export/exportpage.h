#pragma once

#include "core/runs/runfolder.h"

#include <QComboBox>
#include <QLineEdit>
#include <QWidget>

namespace luthier {

class JobBar;
class ModelPicker;
class PathEdit;
class ServeCard;

/// Writes a checkpoint for other programs, serves it to them, and uploads an export to the Hub.
class ExportPage : public QWidget
{
    Q_OBJECT

public:
    ExportPage();

    ModelPicker *model() const { return m_model; }
    void setRuns(const std::vector<RunListing> &runs);
    /// For exporting, and for serving unless another model is being served.
    void choose(const QString &model);

private:
    QWidget *makeExportCard();
    QWidget *makeUploadCard();
    void offerTypes();
    void updateForm();
    QString destination() const;

    ModelPicker *m_model;
    QComboBox *m_format;
    QComboBox *m_type;
    PathEdit *m_folder;
    QLineEdit *m_name;
    PathEdit *m_uploadSource;
    JobBar *m_export;
    ServeCard *m_serve;
};

} // namespace luthier
