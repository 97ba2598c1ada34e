#pragma once

#include "core/runs/runfolder.h"
#include "widgets/services/backgroundjob.h"
#include <QWidget>

class QSpinBox;

namespace luthier {

class ImageStrip;
class MarkedText;

/// The rows that one step trained on.
class BatchView : public QWidget
{
    Q_OBJECT

public:
    BatchView();

    void setRun(const RunListing &run);
    void showStep(qint64 step);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void catchUp();
    void load();

    fs::path m_run;
    int m_lastStep = 1;
    int m_loadedStep = 0;
    QSpinBox *m_step;
    ImageStrip *m_images;
    MarkedText *m_rows;
    BackgroundJob m_job;
};

} // namespace luthier
