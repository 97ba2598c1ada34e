#pragma once

#include "core/tasks/plan/inspection.h"
#include "widgets/services/backgroundjob.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QWidget>

namespace luthier {

class ImageStrip;
class MarkedText;

/// One row at a time after the template, with the trained tokens highlighted.
class ExamplesView : public QWidget
{
    Q_OBJECT

public:
    ExamplesView();

    /// Null empties it.
    void setInspection(const std::shared_ptr<const Inspection> &inspection);
    void showRow(int dataset, int row);

private:
    void load();

    std::shared_ptr<const Inspection> m_inspection;
    QComboBox *m_dataset;
    QSpinBox *m_row;
    QLabel *m_facts;
    ImageStrip *m_images;
    MarkedText *m_text;
    BackgroundJob m_job;
};

} // namespace luthier
