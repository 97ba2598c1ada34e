#include "widgets/runs/outcomecard.h"

#include "widgets/parts/elements.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace luthier {

OutcomeCard::OutcomeCard()
    : m_text(makeParagraph())
    , m_sweep(makeParagraph({}, "muted"))
    , m_showBest(makeButton("showBestOfSweep", tr("Show that run")))
    , m_deploy(makeButton("deployRun", tr("Deploy"), "export"))
{
    setProperty("role", "card");
    m_text->setObjectName("runOutcome");
    m_sweep->setObjectName("sweepOutcome");
    QPushButton *compare = makeButton("compareWithBase", tr("Compare with the base"), "compare");
    compare->setToolTip(tr("Scores the best checkpoint and the model that it started from on the held-out rows."));
    m_deploy->setToolTip(tr("Serve or export the best checkpoint."));
    QVBoxLayout *texts = makeColumn(nullptr, 0, spacing::xs);
    texts->addWidget(m_text);
    texts->addWidget(m_sweep);
    QHBoxLayout *row = makeRow(this, spacing::s, spacing::s);
    row->addSpacing(spacing::xs);
    row->addLayout(texts, 1);
    for (QPushButton *button : {m_showBest, compare, m_deploy})
        row->addWidget(button);
    connect(compare, &QPushButton::clicked, this, &OutcomeCard::compareRequested);
    connect(m_deploy, &QPushButton::clicked, this, &OutcomeCard::deployRequested);
    connect(m_showBest, &QPushButton::clicked, this, [this] { Q_EMIT runRequested(m_best); });
    setSweep({}, nullptr);
    hide();
}

void OutcomeCard::setOutcome(const std::optional<RunOutcome> &outcome)
{
    using enum RunOutcome::Kind;
    setVisible(outcome.has_value());
    if (!outcome)
        return;
    m_text->setText(toQt(outcome->text));
    setStyleProperty(m_text, "role",
                     outcome->kind == Helped                                  ? "good"
                     : outcome->kind == Diverged || outcome->kind == NoBetter ? "problem"
                                                                              : "");
}

void OutcomeCard::setSweep(const RunListing &run, const RunListing *best)
{
    const bool isOther = best && best->path != run.path;
    m_best = isOther ? toQt(best->path.string()) : QString();
    m_sweep->setText(isOther ? tr("In its sweep, %1 ended with a lower loss.").arg(toQt(best->status.name))
                             : tr("No run of its sweep ended with a lower loss."));
    m_sweep->setVisible(best != nullptr);
    m_showBest->setVisible(isOther);
}

} // namespace luthier
