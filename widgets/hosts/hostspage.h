#pragma once

#include "core/hosts/host.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/table.h"

#include <QLabel>
#include <QShowEvent>
#include <QString>
#include <QTabWidget>
#include <QWidget>

#include <optional>

namespace luthier {

class HostForm;
class HostOverview;
class HostTools;
class OtherRuns;
class TpuPanel;

class HostsPage : public QWidget
{
    Q_OBJECT

public:
    /// Once the page is shown.
    void addHost();

Q_SIGNALS:
    void useRequested(const QString &host);
    void runStarted(const QString &path);

protected:
    /// Its parts are made when it is first shown, which keeps them out of the window's start.
    void showEvent(QShowEvent *event) override;

private:
    void build();
    void refill();
    void showChosen();

    Table *m_list = nullptr;
    Banner *m_error = nullptr;
    QLabel *m_title = nullptr;
    QPushButton *m_use = nullptr;
    QTabWidget *m_tabs = nullptr;
    HostOverview *m_overview = nullptr;
    HostTools *m_tools = nullptr;
    TpuPanel *m_tpus = nullptr;
    OtherRuns *m_otherRuns = nullptr;
    HostForm *m_form = nullptr;
    std::optional<Host> m_shown; ///< without a name while one is being added
};

} // namespace luthier
