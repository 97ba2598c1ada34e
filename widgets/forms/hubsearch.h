#pragma once

#include "core/net/hub/search.h"
#include "widgets/services/backgroundjob.h"
#include "widgets/services/modeloffers.h"

#include <QLabel>
#include <QPushButton>
#include <QStringList>
#include <QTimer>
#include <QWidget>

namespace luthier {

class Table;

/// Searches the Hub as the user types. Its parts are named after the collection: "modelsSearch", "modelsResults".
/// Nothing is asked until it is first shown. While nothing is searched for, it lists the models on offer.
class HubSearch : public QWidget
{
    Q_OBJECT

public:
    explicit HubSearch(Repository::Type type);

    void searchAgain();

Q_SIGNALS:
    void chosen(const QString &id);
    /// A folder or a checkpoint, of which the Hub knows nothing.
    void ownModelChosen(const luthier::ModelOffer &offer);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeFilters();
    void recommend();
    void fetch(const std::string &url);
    void addPage(const SearchPage &page);

    SearchQuery m_query;
    QString m_name;
    Table *m_results;
    QPushButton *m_more;
    QLabel *m_error;
    QStringList m_ids;
    std::vector<ModelOffer> m_offers;
    std::string m_nextUrl;
    QTimer m_pause;
    BackgroundJob m_job;
    bool m_wasShown = false;
};

} // namespace luthier
