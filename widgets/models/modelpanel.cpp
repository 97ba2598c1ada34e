#include "widgets/models/modelpanel.h"

#include "core/base/units.h"
#include "core/tasks/models/recommended.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/markdownview.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QPushButton>
#include <QRegularExpression>
#include <QStringList>
#include <QWidget>

namespace luthier {

ModelPanel::ModelPanel()
    : m_name(makeHeading(tr("No model chosen"), 1.2))
    , m_facts(
          makeParagraph(tr("Choose one to read its card and see whether it fits, before you download it."), "muted"))
    , m_verdict(makeParagraph())
    , m_error(new Banner("modelError"))
    , m_download(makeButton("downloadModel", tr("Download")))
    , m_train(makeButton("trainModel", tr("Train this model"), nullptr, "primary"))
    , m_page(makeButton("openModelPage", tr("Open on the Hub")))
    , m_buttons(new QWidget)
    , m_card(new MarkdownView("modelCard", tr("Model card")))
{
    setProperty("role", "card");
    m_name->setWordWrap(true);
    m_name->setMinimumWidth(1);
    m_facts->setObjectName("modelFacts");
    m_verdict->setObjectName("modelVerdict");
    QHBoxLayout *buttons = makeRow(m_buttons, 0, spacing::s);
    for (QPushButton *button : {m_train, m_download, m_page})
        buttons->addWidget(button);
    buttons->addStretch();
    m_buttons->hide();

    QVBoxLayout *layout = makeColumn(this, spacing::l, spacing::s);
    for (QWidget *part : std::initializer_list<QWidget *>{m_name, m_facts, m_verdict, m_error, m_buttons})
        layout->addWidget(part);
    layout->addWidget(m_card, 1);

    connect(m_download, &QPushButton::clicked, this, [this] { Q_EMIT downloadRequested(m_id); });
    connect(m_train, &QPushButton::clicked, this, [this] { Q_EMIT trainRequested(m_id); });
    connect(m_page, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(toQt(HubSettings::fromEnvironment().endpoint) + '/' + m_id); });
}

void ModelPanel::showModel(const QString &id)
{
    m_id = id;
    m_download->show();
    m_page->show();
    reload();
}

void ModelPanel::showOwnModel(const ModelOffer &offer)
{
    m_job.cancel();
    m_id = offer.reference;
    m_name->setText(offer.name);
    m_facts->setText(offer.reference);
    m_verdict->setText(offer.size.parameters > 0 ? toQt(describeFit(offer.size, trainingMemoryBytes())) : QString());
    setStyleProperty(m_verdict, "role", "");
    m_error->setMessage({});
    m_card->clear();
    m_download->hide();
    m_page->hide();
    m_train->setEnabled(true);
    m_buttons->show();
}

void ModelPanel::reload()
{
    if (m_id.isEmpty() || m_page->isHidden())
        return;
    m_name->setText(m_id);
    m_facts->setText(tr("Asking the Hub…"));
    m_verdict->clear();
    m_download->setText(tr("Download"));
    m_error->setMessage({});
    m_buttons->hide();
    m_card->clear();
    m_job.start(
        [id = m_id.toStdString()](const StopCheck &stopRequested) {
            HubClient hub({.stopRequested = stopRequested});
            return describeModel(hub, id);
        },
        [this](const ModelDetails &details) { showDetails(details); },
        [this](const QString &message) {
            m_facts->clear();
            m_error->announce(message);
        });
}

void ModelPanel::showDetails(const ModelDetails &details)
{
    const SearchResult &summary = details.summary;
    QStringList facts;
    if (summary.parameters > 0)
        facts.append(tr("%1 parameters").arg(toQt(formatCount(summary.parameters))));
    if (details.downloadBytes > 0)
        facts.append(tr("%1 to download").arg(toQt(formatBytes(details.downloadBytes))));
    if (!summary.licence.empty())
        facts.append(toQt(summary.licence));
    if (summary.gated)
        facts.append(tr("gated"));
    m_facts->setText(facts.join(" · "));

    const bool isTrainable = details.refusal.empty();
    const uint64_t memory = trainingMemoryBytes();
    const ModelSize size = sizeOfModel(m_id.toStdString(), summary.parameters);
    m_verdict->setText(isTrainable ? tr("Luthier can train it. %1").arg(toQt(describeFit(size, memory)))
                                   : tr("Luthier cannot train it. %1").arg(toQt(details.refusal)));
    setStyleProperty(m_verdict, "role", !isTrainable ? "problem" : fitOf(size, memory) != Fit::None ? "good" : "");
    m_error->setMessage(toQt(details.accessProblem));
    for (QPushButton *button : {m_train, m_download})
        button->setEnabled(isTrainable && details.accessProblem.empty());
    m_buttons->show();
    // Only for tidiness: the view is safe without it.
    static const QRegularExpression clutter(
        R"(!\[[^\]\n]{0,200}\]\([^)\n]{0,999}\)|</?(a|b|br|center|details|div|h[1-6]|i|img|p|picture|source|span|strong|summary|sup)\b[^<>]{0,999}>)");
    m_card->showMarkdown(details.card.empty() ? tr("This model has no card.") : toQt(details.card).remove(clutter));
}

void ModelPanel::markDownloaded(const QString &id)
{
    if (id != m_id)
        return;
    m_download->setText(tr("Downloaded"));
    m_download->setEnabled(false);
}

} // namespace luthier
