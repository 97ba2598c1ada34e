#include "core/services/runmonitor.h"

#include "core/runs/linetailer.h"

namespace luthier {
namespace {

void addLine(RunNews &news, const Json &line)
{
    if (line["kind"] == "train" || line["kind"] == "eval") {
        MetricPoint &point = news.points.emplace_back(line["kind"] == "eval", line["step"].get<double>());
        for (const auto &[key, value] : line.items()) {
            if (value.is_number())
                point.figures[key] = value;
        }
    }
    for (const Json &sample : valueOr(line, "samples", Json::array()))
        news.samples.push_back({line["step"], toQt(valueOr<std::string>(sample, "prompt", {})),
                                toQt(valueOr<std::string>(sample, "text", {}))});
}

} // namespace

struct RunMonitor::Tailers {
    LineTailer metrics;
    LineTailer log;

    RunNews read()
    {
        const LineTailer::Update update = metrics.read();
        RunNews news{.metricsRestarted = update.restarted};
        for (const std::string &text : update.lines) {
            if (const auto line = parseMetricsLine(text))
                addLine(news, *line);
        }
        for (const std::string &line : log.read().lines)
            news.logLines.append(toQt(line));
        return news;
    }
};

RunMonitor::RunMonitor(QObject *parent)
    : QObject(parent)
{
    // Polling also works on network file systems, where change notifications do not.
    connect(&m_timer, &QTimer::timeout, this, &RunMonitor::refresh);
    m_timer.start(400);
    refresh();
}

void RunMonitor::follow(const QString &path)
{
    const RunFolder run(path.toStdString());
    m_reading.cancel();
    m_tailers =
        path.isEmpty() ? nullptr : std::make_shared<Tailers>(LineTailer(run.metricsFile()), LineTailer(run.logFile()));
    readNews();
}

void RunMonitor::refresh()
{
    readNews();
    if (m_listing.isRunning())
        return;
    m_listing.start([](const StopCheck &) { return listRuns(); },
                    [this](const std::vector<RunListing> &runs) {
                        if (std::exchange(m_runs, runs) != runs)
                            Q_EMIT runsChanged(runs);
                    },
                    [this](const QString &message) { reportFailure(message); });
}

void RunMonitor::readNews()
{
    if (!m_tailers || m_reading.isRunning())
        return;
    m_reading.start([tailers = m_tailers](const StopCheck &) { return tailers->read(); },
                    [this](const RunNews &news) {
                        if (!news.metricsRestarted && news.points.empty() && news.samples.empty()
                            && news.logLines.isEmpty())
                            return;
                        Q_EMIT newsArrived(news);
                        readNews(); // a long file comes in parts
                    },
                    [this](const QString &message) { reportFailure(message); });
}

void RunMonitor::reportFailure(const QString &message)
{
    if (std::exchange(m_lastFailure, message) != message)
        Q_EMIT failed(message);
}

} // namespace luthier
