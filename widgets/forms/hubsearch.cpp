#include "widgets/forms/hubsearch.h"

#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/model/family.h"
#include "core/tasks/models/fit.h"
#include "widgets/forms/modelshelf.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/table.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QStringList>
#include <QTimer>

namespace luthier {

HubSearch::HubSearch(Repository::Type type)
    : m_query{.type = type}
    , m_name(toQt(Repository{type}.collection()))
    , m_results(new Table(m_name + "Results", tr("Search results")))
    , m_more(makeButton(m_name + "More", tr("Show more")))
    , m_error(makeParagraph({}, "problem"))
{
    const bool ofModels = type == Repository::Type::Model;
    auto *text = new QLineEdit;
    text->setObjectName(m_name + "Search");
    text->setPlaceholderText(ofModels ? tr("Search models on the Hub") : tr("Search datasets on the Hub"));
    text->setAccessibleName(text->placeholderText());
    m_results->setTextElideMode(Qt::ElideMiddle);
    m_more->hide();

    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addWidget(text);
    if (ofModels)
        layout->addLayout(makeFilters());
    layout->addWidget(m_error);
    layout->addWidget(m_results, 1);
    layout->addWidget(m_more);

    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &HubSearch::searchAgain);
    connect(text, &QLineEdit::returnPressed, this, &HubSearch::searchAgain);
    connect(text, &QLineEdit::textChanged, this, [this](const QString &typed) {
        m_query.text = typed.trimmed().toStdString();
        m_pause.start();
    });
    connect(m_more, &QPushButton::clicked, this, [this] { fetch(m_nextUrl); });
    connect(m_results, &Table::rowChosen, this, [this](int row) {
        if (row >= 0 && !m_offers.empty() && !m_offers.at(row).isOnHub)
            Q_EMIT ownModelChosen(m_offers.at(row));
        else if (row >= 0)
            Q_EMIT chosen(m_ids[row]);
    });
}

QLayout *HubSearch::makeFilters()
{
    QComboBox *size =
        makeChoice("modelsSize", tr("Size"),
                   {{tr("Any size"), 0}, {tr("Fits here"), qint64{largestTrainable(trainingMemoryBytes())}}});
    for (const qint64 billions : {1, 4, 9, 35})
        size->addItem(tr("Up to %1B").arg(billions), billions * 1'000'000'000);
    QComboBox *family = makeChoice("modelsFamily", tr("Family"), {{tr("Any family"), ""}});
    for (const Family &known : families())
        family->addItem(toQt(known.title), toQt(known.modelType));
    QComboBox *licence = makeChoice("modelsLicence", tr("Licence"),
                                    {{tr("Any licence"), ""},
                                     {"Apache 2.0", "apache-2.0"},
                                     {"MIT", "mit"},
                                     {"Gemma", "gemma"},
                                     {"Llama 3.1", "llama3.1"},
                                     {"Llama 3.2", "llama3.2"},
                                     {"CC BY 4.0", "cc-by-4.0"}});
    QComboBox *sort = makeChoice("modelsSort", tr("Order"),
                                 {{tr("Downloads"), "downloads"},
                                  {tr("Likes"), "likes"},
                                  {tr("Trending"), "trendingScore"},
                                  {tr("Newest"), "lastModified"}});

    auto *grid = new QGridLayout;
    grid->setSpacing(spacing::s);
    for (QComboBox *choice : {size, family, licence, sort}) {
        grid->addWidget(choice, grid->count() / 2, grid->count() % 2);
        connect(choice, &QComboBox::currentIndexChanged, this, [=, this] {
            m_query.maxParameters = size->currentData().toLongLong();
            m_query.family = family->currentData().toString().toStdString();
            m_query.licence = licence->currentData().toString().toStdString();
            m_query.sort = sort->currentData().toString().toStdString();
            searchAgain();
        });
    }
    return grid;
}

void HubSearch::showEvent(QShowEvent *)
{
    if (!std::exchange(m_wasShown, true) || !m_offers.empty())
        searchAgain();
}

void HubSearch::searchAgain()
{
    m_pause.stop();
    m_results->clear();
    m_ids.clear();
    m_offers.clear();
    m_more->hide();
    const bool ofModels = m_query.type == Repository::Type::Model;
    if (ofModels && m_query.text.empty() && m_query.family.empty() && m_query.licence.empty()
        && m_query.maxParameters == 0 && m_query.sort == SearchQuery().sort)
        return recommend();
    m_results->setColumns(ofModels ? QStringList{tr("Model"), tr("Size"), tr("Downloads"), tr("Access")}
                                   : QStringList{tr("Dataset"), tr("Downloads")},
                          {0});
    fetch({});
}

void HubSearch::recommend()
{
    m_error->hide();
    m_results->setEmptyText({});
    m_job.start([](const StopCheck &) { return listModelOffers(); },
                [this](const std::vector<ModelOffer> &offers) {
                    m_offers = offers;
                    for (const ModelOffer &offer : offers)
                        m_ids.append(offer.reference);
                    showOffers(m_results, offers);
                },
                [this](const QString &message) { m_results->setEmptyText(message); });
}

void HubSearch::fetch(const std::string &url)
{
    m_error->hide();
    m_more->setEnabled(false);
    m_results->setEmptyText(tr("Searching…"));
    m_job.start(
        [url, query = m_query](const StopCheck &stopRequested) {
            HubClient hub({.stopRequested = stopRequested});
            return search(hub, url.empty() ? searchUrl(hub.settings(), query) : url);
        },
        [this](const SearchPage &page) { addPage(page); },
        [this](const QString &message) {
            m_results->setEmptyText(tr("Press Enter to search again."));
            m_more->setEnabled(true);
            m_error->setText(message);
            m_error->show();
            // A mirror may serve files but no search.
            if (m_ids.isEmpty() && isRepositoryId(m_query.text) && contains(m_query.text, "/"))
                addPage({{{.id = m_query.text}}});
        });
}

void HubSearch::addPage(const SearchPage &page)
{
    const auto count = [](int64_t value) { return value > 0 ? toQt(formatCount(value)) : QString(); };
    for (const SearchResult &result : page.results) {
        m_ids.append(toQt(result.id));
        m_results->addRow(m_query.type == Repository::Type::Model
                              ? QStringList{m_ids.last(), count(result.parameters), count(result.downloads),
                                            result.gated ? tr("Gated") : QString()}
                              : QStringList{m_ids.last(), count(result.downloads)});
    }
    m_nextUrl = page.nextUrl;
    m_more->setEnabled(true);
    m_more->setHidden(m_nextUrl.empty());
    m_results->setEmptyText(tr("Nothing matches. Try fewer words."));
}

} // namespace luthier
