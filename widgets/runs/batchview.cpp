#include "widgets/runs/batchview.h"

#include "core/tasks/plan/batchrows.h"
#include "widgets/forms/imagestrip.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/markedtext.h"
#include "widgets/services/qttext.h"
#include <QShowEvent>
#include <QSpinBox>

namespace luthier {

BatchView::BatchView()
    : m_step(new QSpinBox)
    , m_images(new ImageStrip("batchImages"))
    , m_rows(new MarkedText("batchRows", tr("The step's rows")))
{
    m_step->setObjectName("batchStep");
    m_step->setAccessibleName(tr("Step"));
    m_step->setPrefix(tr("Step "));
    m_step->setMinimumWidth(fontMetrics().height() * 7);
    m_step->setKeyboardTracking(false);
    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addWidget(m_step, 0, Qt::AlignLeft);
    layout->addWidget(m_images);
    layout->addWidget(m_rows, 1);
    connect(m_step, &QSpinBox::valueChanged, this, &BatchView::load);
}

void BatchView::setRun(const RunListing &run)
{
    if (std::exchange(m_run, run.path) != run.path)
        m_loadedStep = 0;
    // The step after the last is that which failed, if one did.
    m_lastStep =
        static_cast<int>(std::clamp<int64_t>(std::min(run.status.step + 1, run.status.totalSteps), 1, INT_MAX));
    if (isVisible())
        catchUp();
}

void BatchView::showStep(qint64 step)
{
    m_lastStep = std::max(m_lastStep, static_cast<int>(step));
    m_step->setRange(1, m_lastStep);
    m_step->setValue(static_cast<int>(step));
}

void BatchView::showEvent(QShowEvent *)
{
    catchUp();
}

void BatchView::catchUp()
{
    if (m_lastStep != m_step->maximum() || m_step->minimum() != 1)
        m_step->setRange(1, m_lastStep);
    load();
}

void BatchView::load()
{
    if (!isVisible() || m_run.empty() || std::exchange(m_loadedStep, m_step->value()) == m_step->value())
        return;
    m_rows->setPassages({{tr("Reading the data…"), Passage::Mark::Muted}});
    m_images->setEntries({});
    m_job.start(
        [run = RunFolder(m_run), step = m_loadedStep](const StopCheck &stopRequested) {
            return readBatch(run, step, {.stopRequested = stopRequested});
        },
        [this](const std::vector<BatchRow> &rows) {
            constexpr qsizetype maxCharacters = 400'000;
            QList<Passage> passages;
            for (const BatchRow &row : rows)
                addSection(
                    passages,
                    tr("%1 · %2 tokens").arg(toQt(row.place), QLocale().toString(static_cast<qulonglong>(row.tokens))),
                    toQt(row.text).left(maxCharacters / std::ssize(rows)));
            m_rows->setPassages(passages);
            std::vector<ImageStrip::Entry> images;
            for (const BatchRow &row : rows) {
                for (const Image &image : row.images)
                    images.push_back({image.decode, toQt(row.place)});
            }
            m_images->setEntries(std::move(images));
        },
        [this](const QString &message) { m_rows->setPassages({{message}}); });
}

} // namespace luthier
