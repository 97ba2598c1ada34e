#pragma once

#include "core/hosts/connection/probe.h"
#include "core/hosts/host.h"
#include "widgets/forms/jobbar.h"
#include "widgets/parts/table.h"
#include "widgets/services/backgroundjob.h"

#include <QLabel>
#include <QShowEvent>
#include <QTimer>
#include <QWidget>

#include <string>
#include <vector>

namespace luthier {

/// Tests a host and sets it up, and while it is shown, says how busy its machines are.
class HostOverview : public QWidget
{
    Q_OBJECT

public:
    HostOverview();

    void setHost(const Host &host);
    void setUp() { examine("setup"); }

protected:
    void showEvent(QShowEvent *) override { probe(); }

private:
    void examine(const QString &verb);
    void addStep(const Json &step);
    void probe();
    void probeAfresh();
    void showProbes(const std::vector<std::pair<std::string, Probe>> &probes);

    Host m_host;
    JobBar *m_bar;
    Table *m_steps;
    QLabel *m_load;
    Table *m_gpus;
    QTimer m_timer;
    BackgroundJob m_probing;
};

} // namespace luthier
