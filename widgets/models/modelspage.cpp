#include "widgets/models/modelspage.h"

#include "widgets/forms/hubsearch.h"
#include "widgets/models/account.h"
#include "widgets/models/downloadlist.h"
#include "widgets/models/librarypanel.h"
#include "widgets/models/modelpanel.h"
#include "widgets/parts/elements.h"

#include <QBoxLayout>
#include <QTabWidget>

namespace luthier {

ModelsPage::ModelsPage()
{
    auto *account = new Account;
    auto *search = new HubSearch(Repository::Type::Model);
    auto *model = new ModelPanel;
    auto *library = new LibraryPanel;
    auto *tabs = new QTabWidget;
    tabs->setObjectName("modelsTabs");
    tabs->addTab(makeSplitter("modelsSplitter", Qt::Horizontal, {{search, 5}, {model, 4}}), tr("Find a model"));
    tabs->addTab(library, tr("On this computer"));

    QHBoxLayout *header = makeRow(nullptr, 0, spacing::m);
    header->addWidget(makeHeading(tr("Models"), 1.6));
    header->addWidget(account, 1);
    QVBoxLayout *layout = makePageColumn(this);
    layout->addLayout(header);
    layout->addWidget(tabs, 1);
    layout->addWidget(new DownloadList(m_downloads));

    connect(search, &HubSearch::chosen, model, &ModelPanel::showModel);
    connect(search, &HubSearch::ownModelChosen, model, &ModelPanel::showOwnModel);
    connect(account, &Account::changed, model, &ModelPanel::reload);
    connect(model, &ModelPanel::downloadRequested, &m_downloads, &Downloads::start);
    connect(model, &ModelPanel::trainRequested, this, &ModelsPage::trainRequested);
    connect(library, &LibraryPanel::trainRequested, this, &ModelsPage::trainRequested);
    connect(&m_downloads, &Downloads::finished, library, &LibraryPanel::refresh);
    connect(&m_downloads, &Downloads::finished, model, &ModelPanel::markDownloaded);
}

} // namespace luthier
