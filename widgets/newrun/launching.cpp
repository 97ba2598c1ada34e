#include "widgets/newrun/newrunpage.h"

#include "core/hosts/tpu/request.h"
#include "core/hosts/tpu/tpukind.h"
#include "core/recipe/differences.h"
#include "core/runs/runstatus.h"
#include "widgets/forms/hostchoice.h"
#include "widgets/forms/preflightcard.h"
#include "widgets/forms/programquestion.h"
#include "widgets/forms/recipeform.h"
#include "widgets/forms/remedies.h"
#include "widgets/forms/settingwords.h"
#include "widgets/forms/yamleditor.h"
#include "widgets/newrun/recipetabs.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/services/hostlist.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace luthier {
namespace {

std::vector<Recipe> recipesOfSweep(const Recipe &base, const QStringList &sweepAxes)
{
    std::vector<std::string> axes;
    for (const QString &axis : sweepAxes)
        axes.push_back(axis.toStdString());
    std::vector<Recipe> recipes;
    for (const SweepPoint &point : expandSweep(base, axes))
        recipes.push_back(point.recipe);
    return recipes;
}

} // namespace

// The footer of the New run page, which starts and queues.

QWidget *NewRunPage::makeFooter()
{
    m_reason->setObjectName("startReason");
    m_reason->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(m_start, &QPushButton::clicked, this, &NewRunPage::start);
    connect(m_queue, &QPushButton::clicked, this, &NewRunPage::enqueue);
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(m_reason, 1);
    row->addSpacing(spacing::s);
    makeRow(m_hostPlace, 0, 0)->addWidget(m_host);
    row->addWidget(m_hostPlace);
    row->addWidget(m_queue);
    row->addWidget(m_start);
    QFrame *footer = makeFrame("footer");
    QVBoxLayout *layout = makeColumn(footer, 0, spacing::m);
    layout->setContentsMargins(spacing::xl, spacing::m, spacing::xl, spacing::m);
    layout->addWidget(m_banner);
    layout->addWidget(m_remedies);
    layout->addLayout(row);
    return footer;
}

void NewRunPage::launch(const QStringList &sweepAxes,
                        const std::function<void(const Recipe &, const QString &host)> &request)
{
    m_isStarting = true;
    m_launched = draft();
    showRefusal({});
    updateStart();
    const Recipe base = recipe();
    askAboutPrograms(
        this, [base, sweepAxes] { return recipesOfSweep(base, sweepAxes); },
        [request, base, host = m_host->host()] { request(base, host); },
        [this](const QString &reason) { markNotStarted(reason); });
}

void NewRunPage::enqueue()
{
    const QStringList axes = m_tabs->sweepAxes();
    launch(axes,
           [this, axes](const Recipe &queued, const QString &host) { Q_EMIT queueRequested(queued, axes, host); });
}

void NewRunPage::start()
{
    if (!m_start->isEnabled() || m_view == View::Goals)
        return;
    const auto begin = [this](bool createsTpu) {
        if (!m_tabs->sweepAxes().isEmpty())
            return enqueue();
        launch({}, [this, createsTpu](const Recipe &started, const QString &where) {
            Q_EMIT startRequested(started, where, createsTpu);
        });
    };
    const std::vector<Host> &hosts = HostList::instance().hosts();
    const auto host = std::ranges::find(hosts, m_host->host().toStdString(), &Host::name);
    attempt([&] {
        if (host != hosts.end() && isCloudTpu(*host) && !TpuRecord::of(host->name))
            askFirst(this, toQt(describeCharge(*host)), tr("Create and start"), [begin] { begin(true); });
        else
            begin(false);
    });
}

void NewRunPage::markStarted()
{
    m_isStarting = false;
    m_saved = m_launched;
    showNotice({});
    updateStart();
}

void NewRunPage::markNotStarted(const QString &reason)
{
    m_isStarting = false;
    showRefusal(reason);
    updateStart();
}

void NewRunPage::showRefusal(const QString &reason)
{
    m_banner->announce(withLabels(reason));
    m_footer->setVisible(m_view != View::Goals || !reason.isEmpty());
    m_remedies->offerFor(reason, recipe());
}

void NewRunPage::updateStart()
{
    YamlEditor *yaml = m_tabs->yaml();
    yaml->setProblems(recipe().problems());
    QString problem = yaml->syntaxError().isEmpty() ? m_form->firstProblem() : yaml->syntaxError();
    if (problem.isEmpty())
        problem = m_tabs->sweepProblem();
    const size_t runs = m_tabs->sweepSize();
    m_start->setEnabled(problem.isEmpty() && !m_isStarting);
    m_start->setText(runs > 1 ? tr("Start %L1 runs").arg(runs) : tr("Start run"));
    m_queue->setEnabled(m_start->isEnabled());
    m_queue->setHidden(runs > 1);
    m_preflight->setIdle(m_isIdle && !m_isStarting);
    const QString promise = runs > 1 ? tr("They take turns in the queue. The prediction is for one of them.")
                            : m_host->host() == localHost
                                ? tr("Runs on this computer, and goes on if you close the window.")
                                : tr("Once it has started there, you can turn this computer off.");
    m_reason->setText(m_isStarting ? tr("Checking the model and every row…") : problem.isEmpty() ? promise : problem);
    Q_EMIT draftChanged();
}

void NewRunPage::setIdle(bool isIdle)
{
    m_isIdle = isIdle;
    m_preflight->setIdle(m_isIdle && !m_isStarting);
}

void NewRunPage::chooseHost(const QString &name)
{
    m_host->choose(name);
}

} // namespace luthier
