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
struct ExportResult;

/// Writes a checkpoint for other programs, serves it to them, and uploads an export to the Hub.
class DeployPage : public QWidget
{
    Q_OBJECT

public:
    DeployPage();

    void setRuns(const std::vector<RunListing> &runs);
    void choose(const QString &model);

private:
    QWidget *makeExportCard();
    QWidget *makeUploadCard();
    QWidget *makeAfterExport();
    void showExport(const ExportResult &result, const QString &notices);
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
    QWidget *m_afterExport = nullptr;
    QLineEdit *m_ollama;
    QWidget *m_ollamaRow = nullptr;
    QString m_exported;
    ServeCard *m_serve;
};

} // namespace luthier
