#include "widgets/compare/overlay.h"

#include "widgets/parts/elements.h"

namespace luthier {

Overlay::Overlay()
    : m_figure(makeChoice("compareFigure", tr("Figure"), RunCharts::choices()))
    , m_charts(new RunCharts(RunCharts::Figures::Any, "compare."))
{
    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addWidget(m_charts, 1);
    m_figure->setMinimumWidth(fontMetrics().height() * 6);
    m_charts->addControl(m_figure);
    connect(m_charts, &RunCharts::failed, this, &Overlay::failed);
    connect(m_figure, &QComboBox::currentIndexChanged, this, [this] {
        for (Entry &entry : m_entries) {
            entry.history = std::make_shared<RunHistory>();
            read(entry);
        }
        plot();
    });
}

void Overlay::setSources(const std::vector<Source> &sources)
{
    std::list<Entry> earlier;
    earlier.swap(m_entries);
    const bool areSame =
        std::ranges::equal(earlier, sources, {}, [](const Entry &entry) { return entry.source.path; }, &Source::path);
    for (const Source &source : sources) {
        const auto known =
            std::ranges::find(earlier, source.path, [](const Entry &entry) { return entry.source.path; });
        if (known == earlier.end())
            m_entries.emplace_back();
        else
            m_entries.splice(m_entries.end(), earlier, known);
        Entry &entry = m_entries.back();
        entry.source.color = source.color;
        const bool hasGrown = std::abs(source.step - entry.source.step) > entry.source.step / 200; // by a few pixels
        if (entry.source.path.empty() || (hasGrown && !entry.reading.isRunning())) {
            entry.source = source;
            read(entry);
        }
    }
    if (!areSame)
        plot();
}

void Overlay::read(Entry &entry)
{
    entry.reading.start(
        [run = RunFolder(entry.source.path),
         key = m_figure->currentData().toString().toStdString()](const StopCheck &stopRequested) {
            return std::make_shared<const RunHistory>(RunHistory::read(run, key, stopRequested));
        },
        [this, &entry](const std::shared_ptr<const RunHistory> &history) {
            entry.history = history;
            plot();
        },
        [this](const QString &message) { Q_EMIT failed(message); });
}

void Overlay::plot()
{
    std::vector<RunCharts::Run> runs;
    runs.reserve(m_entries.size());
    for (const Entry &entry : m_entries)
        runs.push_back({entry.source.name, entry.source.color, entry.history});
    m_charts->setRuns(std::move(runs));
}

} // namespace luthier
