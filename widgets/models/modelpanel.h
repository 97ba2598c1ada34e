#pragma once

#include "core/net/hub/search.h"
#include "widgets/services/backgroundjob.h"
#include "widgets/services/modeloffers.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QWidget>

namespace luthier {

class Banner;
class MarkdownView;

/// All that can be said about a Hub model before it is downloaded.
class ModelPanel : public QFrame
{
    Q_OBJECT

public:
    ModelPanel();

    void showModel(const QString &id);
    void showOwnModel(const ModelOffer &offer);
    void reload();
    void markDownloaded(const QString &id);

Q_SIGNALS:
    void downloadRequested(const QString &id);
    void trainRequested(const QString &id);

private:
    void showDetails(const ModelDetails &details);

    QString m_id;
    QLabel *m_name;
    QLabel *m_facts;
    QLabel *m_verdict;
    Banner *m_error;
    QPushButton *m_download;
    QPushButton *m_train;
    QPushButton *m_page;
    QWidget *m_buttons;
    MarkdownView *m_card;
    BackgroundJob m_job;
};

} // namespace luthier
