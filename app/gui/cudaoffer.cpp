#include "app/gui/cudaoffer.h"

#include "widgets/forms/jobbar.h"
#include "widgets/parts/elements.h"

#include <QAction>
#include <QSettings>

namespace luthier {
namespace {

constexpr const char *declinedKey = "cudaDeclined";

} // namespace

CudaOffer::CudaOffer(QSettings &settings)
    : m_settings(settings)
    , m_action(new QAction(tr("Install the &CUDA Runtime…"), this))
{
    setObjectName("cudaOffer");
    setProperty("role", "hint");
    m_action->setVisible(false);
    QLabel *text = makeParagraph(tr("This computer has an NVIDIA GPU. To train on it, Luthier needs the CUDA runtime, "
                                    "which is a download of some gigabytes."));
    auto *bar = new JobBar("installCuda", tr("Install"), "");
    QPushButton *decline = makeButton("declineCuda", tr("Not now"));
    decline->setToolTip(tr("The Run menu offers it again."));
    bar->addButton(decline);
    QHBoxLayout *row = makeRow(this, spacing::s, spacing::m);
    row->addSpacing(spacing::s);
    row->addWidget(text, 1);
    row->addWidget(bar, 1);
    hide();

    connect(m_action, &QAction::triggered, this, &QWidget::show);
    connect(decline, &QPushButton::clicked, this, [this] {
        m_settings.setValue(declinedKey, true);
        hide();
    });
    connect(bar, &JobBar::requested, this, [bar] { bar->job().start({"cuda", "install"}); });
    connect(&bar->job(), &CliJob::succeeded, this, [=, this] {
        text->setText(tr("The CUDA runtime is installed. Runs that start from now on can use the GPU."));
        m_action->setVisible(false);
        bar->hide();
        QPushButton *dismiss = makeButton("dismissCuda", tr("Dismiss"));
        connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
        row->addWidget(dismiss);
    });
    // An offer that nobody asked for needs no word when it cannot be made.
    m_looking.start([](const StopCheck &) { return cudaRuntimeState(); },
                    [this](CudaRuntime runtime) { consider(runtime); }, [](const QString &) {});
}

void CudaOffer::consider(CudaRuntime runtime)
{
    if (runtime != CudaRuntime::Missing)
        return;
    m_action->setVisible(true);
    setHidden(m_settings.value(declinedKey).toBool());
}

} // namespace luthier
