#include "widgets/runs/runtable.h"

#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/runs/housekeeping.h"
#include "widgets/runs/runtext.h"
#include "widgets/services/qttext.h"
#include "widgets/theme/theme.h"
#include <QColor>
#include <QDateTime>
#include <cmath>
#include <set>

namespace luthier {

void RunTable::setRuns(const std::vector<RunListing> &runs)
{
    // Rows come and go one by one, so that the view keeps its selection.
    std::set<fs::path> paths;
    for (const RunListing &run : runs)
        paths.insert(run.path);
    for (int row = rowCount({}) - 1; row >= 0; --row) {
        if (paths.contains(m_runs[row].path))
            continue;
        beginRemoveRows({}, row, row);
        m_sizes.erase(m_runs[row].path);
        m_runs.erase(m_runs.begin() + row);
        endRemoveRows();
    }
    std::map<fs::path, int> rows;
    for (int row = 0; row < rowCount({}); ++row)
        rows[m_runs[row].path] = row;
    std::vector<RunListing> added;
    for (const RunListing &run : runs) {
        const auto known = rows.find(run.path);
        if (known == rows.end()) {
            added.push_back(run);
        } else if (m_runs[known->second] != run) {
            m_runs[known->second] = run;
            Q_EMIT dataChanged(index(known->second, 0), index(known->second, ColumnCount - 1));
        }
    }
    if (!added.empty()) {
        beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(added.size()) - 1);
        m_runs.insert(m_runs.end(), added.begin(), added.end());
        endInsertRows();
    }
    measureDisks();
}

void RunTable::measureDisks()
{
    std::map<fs::path, Size> stale;
    for (const RunListing &run : m_runs) {
        const Size now{{run.status.state, run.status.step / 100, run.checkpoints.size()}};
        if (const auto known = m_sizes.find(run.path); known == m_sizes.end() || known->second.at != now.at)
            stale[run.path] = now;
    }
    if (stale.empty() || m_measuring.isRunning())
        return;
    m_measuring.start(
        [stale](const StopCheck &stopRequested) {
            std::map<fs::path, Size> sizes = stale;
            for (auto &[path, size] : sizes) {
                throwIfStopped(stopRequested);
                size.bytes = diskBytesOf(RunFolder(path));
            }
            return sizes;
        },
        [this](const std::map<fs::path, Size> &sizes) {
            for (const auto &[path, size] : sizes)
                m_sizes[path] = size;
            if (!m_runs.empty())
                Q_EMIT dataChanged(index(0, Disk), index(rowCount({}) - 1, Disk), {Qt::DisplayRole, SortRole});
            measureDisks();
        },
        [](const QString &) {}); // the column stays empty
}

int RunTable::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_runs.size());
}

int RunTable::columnCount(const QModelIndex &) const
{
    return ColumnCount;
}

QVariant RunTable::headerData(int column, Qt::Orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("State"),  tr("Tags"), tr("Step"),    tr("Eval loss"),
                       tr("Time"), tr("Memory"), tr("Disk"), tr("Started"), tr("Model")}
        .value(column);
}

std::optional<double> RunTable::numberOf(const RunListing &run, int column) const
{
    switch (column) {
    case Step:
        return static_cast<double>(run.status.step);
    case EvalLoss:
        return run.status.evalLoss;
    case Time:
        return run.status.secondsTaken();
    case Memory:
        return run.status.peakBytes;
    case Disk:
        return m_sizes.contains(run.path) ? std::optional(static_cast<double>(m_sizes.at(run.path).bytes))
                                          : std::nullopt;
    case Started:
        return run.status.created;
    default:
        return std::nullopt;
    }
}

QString RunTable::textOf(const RunListing &run, int column) const
{
    const std::optional<double> number = numberOf(run, column);
    switch (column) {
    case Name:
        return toQt(run.status.name);
    case State:
        return stateText(run.status);
    case Tags:
        return toQt(join(run.labels.tags, ", "));
    case Step:
        return QLocale().toString(run.status.step);
    case EvalLoss:
        return number ? QLocale().toString(*number, 'f', 4) : QString();
    case Time:
        return number ? toQt(formatDuration(*number)) : QString();
    case Started:
        return QDateTime::fromSecsSinceEpoch(std::llround(*number)).toString("yyyy-MM-dd HH:mm");
    case Model:
        return toQt(run.status.model).section('/', -1);
    default:
        return number ? toQt(formatBytes(std::llround(*number))) : QString();
    }
}

QVariant RunTable::data(const QModelIndex &index, int role) const
{
    const RunListing &listing = run(index.row());
    const int column = index.column();
    if (role == SortRole && column >= Step && column <= Started)
        return numberOf(listing, column).value_or(INFINITY);
    if (role == Qt::DisplayRole || role == SortRole)
        return textOf(listing, column);
    if (role == Qt::DecorationRole && column == Name)
        return runColor(listing.path);
    if (role == SearchRole)
        return QStringList{textOf(listing, Name),      textOf(listing, State),    textOf(listing, Tags),
                           toQt(listing.status.model), toQt(listing.status.host), toQt(listing.labels.notes)}
            .join('\n');
    return role == Qt::ForegroundRole && column == State ? stateColor(listing.status) : QVariant();
}

} // namespace luthier
