#include "widgets/plots/runcharts.h"

#include "widgets/theme/theme.h"

#include <QGridLayout>
#include <QLocale>

namespace luthier {

RunCharts::RunCharts(Figures figures)
    : m_figures(figures)
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(spacing::m);
    if (figures == Figures::Common) {
        add("loss", "loss", tr("Loss"), "%1", 3, true);
        add("tokens_per_s", "throughput", tr("Speed"), tr("%1 tokens/s"), 0, false);
        add("memory_bytes", "memory", tr("Peak memory"), tr("%1 GB"), 2, false, 1e9);
        m_entries[0].chart->offerLogScale();
    } else {
        addMethodCharts();
    }

    const auto zoomTo = [this](std::optional<Chart::Range> range) {
        m_zoom = range;
        applyRange();
    };
    for (const Entry &entry : m_entries) {
        connect(entry.chart, &Chart::zoomed, this, zoomTo);
        connect(entry.chart, &Chart::zoomReset, this, [zoomTo] { zoomTo(std::nullopt); });
        for (const Entry &other : m_entries)
            connect(entry.chart, &Chart::hovered, other.chart, &Chart::setCursorStep);
    }
    arrange();
}

void RunCharts::addMethodCharts()
{
    add("margin", "margin", tr("Margin"), "%1", 3, true);
    add("accuracy", "accuracy", tr("Preference accuracy"), tr("%1%"), 0, true, 0.01);
    add("chosen_reward", "chosen", tr("Reward of the chosen"), "%1", 3, true);
    add("rejected_reward", "rejected", tr("Reward of the rejected"), "%1", 3, true);
    add("reward", "reward", tr("Reward"), "%1", 3, true);
    add("reward_std", "spread", tr("Spread in a group"), "%1", 3, false);
    add("completion_length", "length", tr("Reply length"), tr("%1 tokens"), 0, false);
    add("kl", "kl", tr("KL from the start"), "%1", 4, false);
    add("cut_share", "cut", tr("Cut at the limit"), tr("%1%"), 0, false, 0.01);
    for (const auto &[name, title] : {std::pair<std::string, QString>{"final_number", tr("Final number")},
                                      {"exact_match", tr("Exact match")},
                                      {"json", tr("Valid JSON")},
                                      {"regex", tr("Format")},
                                      {"length", tr("Length reward")},
                                      {"program", tr("Program")}}) {
        add("reward/" + name, QString::fromStdString(name + "Reward"), title, "%1", 2, true);
        add("reward_std/" + name, QString::fromStdString(name + "Spread"), tr("%1: spread").arg(title), "%1", 2, false);
    }
}

void RunCharts::add(const std::string &key, const QString &name, const QString &title, const QString &pattern,
                    int decimals, bool isEvaluated, double unit)
{
    auto *chart = new Chart(name + "Chart", title,
                            [=](double value) { return pattern.arg(QLocale().toString(value, 'f', decimals)); });
    chart->setParent(this);
    chart->addCurve(key == "memory_bytes" ? Chart::Look::Line : Chart::Look::Smoothed,
                    isEvaluated ? tr("train") : QString());
    if (isEvaluated)
        chart->addCurve(Chart::Look::Markers, tr("eval"));
    m_entries.push_back({key, chart, unit, isEvaluated, m_figures == Figures::Common});
}

bool RunCharts::shows(const std::string &key) const
{
    return std::ranges::any_of(m_entries, [&](const Entry &entry) { return entry.isShown && entry.key == key; });
}

void RunCharts::arrange()
{
    // A reward that is the only one is the total again.
    const auto parts = std::ranges::count_if(
        m_entries, [](const Entry &entry) { return entry.isShown && entry.key.starts_with("reward/"); });
    for (int row = 0; row < m_grid->rowCount(); ++row)
        m_grid->setRowStretch(row, 0);
    std::vector<Chart *> shown;
    for (const Entry &entry : m_entries) {
        const bool isShown = entry.isShown && (parts > 1 || entry.key.find('/') == std::string::npos);
        m_grid->removeWidget(entry.chart);
        entry.chart->setHidden(!isShown);
        if (isShown)
            shown.push_back(entry.chart);
    }
    for (int index = 0; index < std::ssize(shown); ++index) {
        const int row = (index + 1) / 2;
        const int column = index == 0 ? 0 : (index + 1) % 2;
        m_grid->addWidget(shown[index], row, column, 1, index == 0 || shown[index] == shown.back() ? 2 - column : 1);
        m_grid->setRowStretch(row, index == 0 ? 3 : 2);
        m_grid->setColumnStretch(column, 1);
        if (m_figures == Figures::OfTheMethod)
            shown[index]->setMinimumHeight(fontMetrics().height() * (index == 0 ? 13 : 10));
    }
}

void RunCharts::reset(const QColor &color)
{
    m_zoom.reset();
    for (Entry &entry : m_entries) {
        entry.chart->clearPoints();
        entry.chart->setColor(color);
        entry.isShown = m_figures == Figures::Common;
    }
    arrange();
    applyRange();
}

void RunCharts::setTotalSteps(double steps)
{
    if (std::exchange(m_totalSteps, std::max(1.0, steps)) != std::max(1.0, steps))
        applyRange();
}

void RunCharts::applyRange()
{
    for (const Entry &entry : m_entries)
        entry.chart->setStepRange(m_zoom.value_or(Chart::Range{-0.015 * m_totalSteps, 1.015 * m_totalSteps}));
}

void RunCharts::addNews(const RunNews &news)
{
    bool hasNewChart = false;
    for (Entry &entry : m_entries) {
        if (news.metricsRestarted)
            entry.chart->clearPoints();
        for (const MetricPoint &point : news.points) {
            const auto figure = point.figures.find(entry.key);
            if (figure == point.figures.end() || (point.isEvaluation && !entry.isEvaluated))
                continue;
            entry.chart->addPoint(point.isEvaluation ? 1 : 0, point.step, figure->second / entry.unit);
            hasNewChart |= !std::exchange(entry.isShown, true);
        }
    }
    if (hasNewChart)
        arrange();
}

} // namespace luthier
