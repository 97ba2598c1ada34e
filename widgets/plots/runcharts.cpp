#include "widgets/plots/runcharts.h"

#include "core/recipe/method.h"
#include "widgets/parts/elements.h"
#include "widgets/plots/textline.h"
#include "widgets/services/qttext.h"
#include <QCheckBox>
#include <QSlider>

namespace luthier {

RunCharts::RunCharts(Figures figures, QString prefix)
    : m_figures(figures)
    , m_prefix(std::move(prefix))
    , m_entries(entriesOf(figures))
    , m_grid(new QGridLayout)
{
    m_grid->setSpacing(spacing::s);
    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addLayout(makeControls());
    layout->addLayout(m_grid, 1);
    layout->addStretch();
}

std::vector<RunCharts::Entry> RunCharts::entriesOf(Figures figures)
{
    std::vector<Entry> entries;
    if (figures != Figures::OfTheMethod)
        entries = {{"loss", {"loss", tr("Loss"), "%1", 3, 1, true}},
                   {"throughput", {"tokens_per_s", tr("Speed"), tr("%1 tokens/s"), 0}},
                   {"memory", {"memory_bytes", tr("Peak memory"), tr("%1 GB"), 2, 1e9, false, false}},
                   {"rate", {"learning_rate", tr("Learning rate"), "%1", -2, 1, false, false}},
                   {"gradient", {"grad_norm", tr("Gradient norm"), "%1", 3}}};
    if (figures == Figures::Common)
        return entries;
    for (const Method &method : allMethods()) {
        for (const MethodMetric &metric : method.metrics) {
            if (std::ranges::none_of(entries, [&](const Entry &entry) { return entry.figure.key == metric.key; }))
                entries.push_back({metric.chart,
                                   {metric.key, tr(metric.title), tr(metric.pattern), metric.decimals, metric.unit,
                                    metric.isEvaluated}});
        }
    }
    if (figures == Figures::Any)
        return entries;
    for (const auto &[name, title] : {std::pair<std::string, QString>{"final_number", tr("Final number")},
                                      {"exact_match", tr("Exact match")},
                                      {"json", tr("Valid JSON")},
                                      {"regex", tr("Format")},
                                      {"length", tr("Length reward")},
                                      {"program", tr("Program")}}) {
        entries.push_back({nullptr, {"reward/" + name, title, "%1", 2, 1, true}});
        entries.push_back({nullptr, {"reward_std/" + name, tr("%1: spread").arg(title), "%1", 2}});
    }
    return entries;
}

QList<std::pair<QString, QVariant>> RunCharts::choices()
{
    QList<std::pair<QString, QVariant>> items;
    for (const Entry &entry : entriesOf(Figures::Any))
        items.append({entry.figure.title, toQt(entry.figure.key)});
    return items;
}

QLayout *RunCharts::makeControls()
{
    const QString group = m_prefix + (m_figures == Figures::OfTheMethod ? "method." : "");
    QComboBox *axis = makeChoice(group + "chartAxis", tr("X axis"),
                                 {{tr("By step"), {}}, {tr("By tokens"), {}}, {tr("By seconds"), {}}});
    connect(axis, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_view.axis = static_cast<Axis>(index);
        m_zoom.reset();
        applyView();
    });
    auto *smoothing = new QSlider(Qt::Horizontal);
    smoothing->setObjectName(group + "smoothing");
    smoothing->setAccessibleName(tr("Smoothing"));
    smoothing->setToolTip(tr("A short run is drawn as it is."));
    smoothing->setRange(0, 10);
    smoothing->setValue(qRound(10 * m_view.smoothing));
    smoothing->setMaximumWidth(fontMetrics().height() * 7);
    connect(smoothing, &QSlider::valueChanged, this, [this](int tenths) {
        m_view.smoothing = tenths / 10.0;
        applyView();
    });
    auto *logScale = new QCheckBox(tr("Log scale"));
    logScale->setObjectName(group + "logScale");
    connect(logScale, &QCheckBox::toggled, this, [this](bool on) {
        m_view.isLogarithmic = on;
        applyView();
    });
    QLabel *label = makeLabel(tr("Smoothing"));
    label->setBuddy(smoothing);
    m_lastControl = logScale;
    auto *hint = new TextLine(Qt::AlignRight);
    if (m_figures == Figures::Common)
        hint->setText(tr("▲ checkpoint · click a spike for its rows"));

    QHBoxLayout *row = makeRow(nullptr, 0, spacing::m);
    for (QWidget *control : std::initializer_list<QWidget *>{axis, label, smoothing, logScale})
        row->addWidget(control);
    row->addWidget(hint, 1);
    return row;
}

void RunCharts::addControl(QWidget *control)
{
    auto *row = static_cast<QBoxLayout *>(layout()->itemAt(0));
    QWidget *first = row->itemAt(0)->widget();
    row->insertWidget(0, control);
    setTabOrder(first, control); // next to it, and then before it
    setTabOrder(control, first);
}

void RunCharts::makeChart(Entry &entry)
{
    entry.chart = new Chart(m_prefix + (entry.name ? entry.name : toQt(entry.figure.key)) + "Chart", entry.figure);
    entry.chart->setParent(this);
    if (m_figures != Figures::Any)
        entry.chart->addKeyHelp(tr("Enter shows the step's rows."));
    const auto zoomTo = [this](std::optional<Chart::Range> range) {
        m_zoom = range;
        applyView();
    };
    connect(entry.chart, &Chart::zoomed, this, zoomTo);
    connect(entry.chart, &Chart::zoomReset, this, [zoomTo] { zoomTo(std::nullopt); });
    connect(entry.chart, &Chart::hovered, this, [this](std::optional<double> place) {
        if (std::exchange(m_view.cursor, place) != place)
            applyView();
    });
    connect(entry.chart, &Chart::stepPicked, this, &RunCharts::stepPicked);
    connect(entry.chart, &Chart::failed, this, &RunCharts::failed);
}

bool RunCharts::shows(const std::string &key) const
{
    return std::ranges::any_of(
        m_runs, [&](const Run &run) { return run.history->train[key].size() + run.history->eval[key].size() > 0; });
}

void RunCharts::arrange()
{
    for (int row = 0; row < m_grid->rowCount(); ++row)
        m_grid->setRowStretch(row, 0);
    for (int column = 0; column < m_grid->columnCount(); ++column)
        m_grid->setColumnStretch(column, 0);
    std::vector<Chart *> shown;
    for (Entry &entry : m_entries) {
        if (entry.isShown && !entry.chart)
            makeChart(entry);
        if (!entry.chart)
            continue;
        std::vector<Chart::Curve> curves;
        const bool isAlone = m_figures != Figures::Any;
        for (const Run &run : m_runs) {
            const std::string name = run.name.toStdString();
            curves.push_back(
                {run.history, false, isAlone ? tr("train") : run.name, isAlone ? "train" : name, run.color});
            if (entry.figure.isEvaluated)
                curves.push_back({run.history, true, isAlone ? tr("eval") : tr("%1, eval").arg(run.name),
                                  isAlone ? "eval" : name + ", eval", isAlone ? QColor() : run.color});
        }
        entry.chart->setCurves(std::move(curves));
        m_grid->removeWidget(entry.chart);
        entry.chart->setHidden(!entry.isShown);
        if (entry.isShown)
            shown.push_back(entry.chart);
    }
    QWidget *previous = m_lastControl;
    for (int index = 0; index < std::ssize(shown); ++index) {
        previous = shown[index]->followInTabOrder(previous);
        const int row = (index + m_columns - 1) / m_columns;
        const int column = index == 0 ? 0 : (index - 1) % m_columns;
        m_grid->addWidget(shown[index], row, column, 1,
                          index == 0 || shown[index] == shown.back() ? m_columns - column : 1);
        m_grid->setRowStretch(row, index == 0 ? 6 : 3);
        m_grid->setColumnStretch(column, 1);
        shown[index]->setMinimumHeight(fontMetrics().height()
                                       * ((index == 0      ? 11
                                           : m_columns > 2 ? 8
                                                           : 7)
                                          + (m_figures == Figures::OfTheMethod ? 2 : 0)));
    }
}

/// In a low window the small charts share one row, which leaves the first its height.
void RunCharts::resizeEvent(QResizeEvent *)
{
    const int line = fontMetrics().height();
    const bool isLow = m_figures == Figures::Common && parentWidget()->height() < 34 * line && width() > 42 * line;
    if (const int columns = isLow ? 4 : 2; std::exchange(m_columns, columns) != columns)
        arrange();
}

void RunCharts::setRuns(std::vector<Run> runs)
{
    if (!std::ranges::equal(runs, m_runs, {}, &Run::name, &Run::name))
        m_zoom.reset();
    m_runs = std::move(runs);
    chooseCharts();
    arrange();
    applyView();
}

void RunCharts::setProgress(double totalSteps, const std::vector<int64_t> &checkpoints)
{
    if (m_totalSteps == totalSteps && m_view.checkpoints == checkpoints)
        return;
    m_totalSteps = totalSteps;
    m_view.checkpoints = checkpoints;
    applyView();
}

bool RunCharts::chooseCharts()
{
    // A reward that is the only one is the total again.
    const auto rewards = std::ranges::count_if(m_entries, [this](const Entry &entry) {
        return entry.figure.key.starts_with("reward/") && shows(entry.figure.key);
    });
    const bool hasSteps = std::ranges::any_of(m_runs, [](const Run &run) { return run.history->train.size() > 0; });
    bool hasChanged = false;
    for (Entry &entry : m_entries) {
        const bool isAwaited =
            m_figures == Figures::Common && !m_runs.empty() && (!hasSteps || entry.figure.key == "loss");
        const bool isShown = isAwaited || (shows(entry.figure.key) && (entry.name || rewards > 1));
        hasChanged |= std::exchange(entry.isShown, isShown) != isShown;
    }
    return hasChanged;
}

void RunCharts::refresh()
{
    if (chooseCharts())
        arrange();
    applyView();
    for (bool leads = true; const Entry &entry : m_entries) {
        if (entry.isShown)
            entry.chart->takeNews(std::exchange(leads, false));
    }
}

void RunCharts::applyView()
{
    double last = m_view.axis == Axis::Steps ? std::max(1.0, m_totalSteps) : 1;
    for (const Run &run : m_runs)
        last = std::max(last, run.history->train.size() > 0 ? run.history->train.along(m_view.axis).back() : 0);
    m_view.range = m_zoom.value_or(Chart::Range{-0.015 * last, 1.015 * last});
    for (const Entry &entry : m_entries) {
        if (entry.isShown)
            entry.chart->setView(m_view);
    }
}

} // namespace luthier
