#pragma once

#include "widgets/plots/chart.h"

class QGridLayout;

namespace luthier {

/// Runs' figures, on one x axis with one crosshair. The first chart is the large one.
class RunCharts : public QWidget
{
    Q_OBJECT

public:
    /// What every run has; what DPO and GRPO add; or any of those. A chart without a point is hidden,
    /// except that the common ones wait for the first step and the loss always stays.
    enum class Figures { Common, OfTheMethod, Any };
    struct Run {
        QString name;
        QColor color;
        std::shared_ptr<const RunHistory> history;
    };

    /// Object names start with `prefix`.
    RunCharts(Figures figures, QString prefix);

    /// The key and title of each.
    static QList<std::pair<QString, QVariant>> choices();

    /// Puts it before the others.
    void addControl(QWidget *control);
    void setRuns(std::vector<Run> runs);
    void setProgress(double totalSteps, const std::vector<int64_t> &checkpoints);
    /// After the histories have grown. A zoom that the user made stays as it is.
    void refresh();
    bool shows(const std::string &key) const;

Q_SIGNALS:
    void stepPicked(qint64 step);
    void failed(const QString &message);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Entry {
        const char *name;
        Chart::Figure figure;
        Chart *chart = nullptr; ///< made when it is first shown
        bool isShown = false;
    };

    static std::vector<Entry> entriesOf(Figures figures);
    QLayout *makeControls();
    void makeChart(Entry &entry);
    /// Returns whether the choice has changed.
    bool chooseCharts();
    void arrange();
    void applyView();

    Figures m_figures;
    QString m_prefix;
    std::vector<Entry> m_entries;
    std::vector<Run> m_runs;
    QGridLayout *m_grid;
    QWidget *m_lastControl = nullptr;
    Chart::View m_view{.smoothing = 0.3};
    int m_columns = 2; ///< of small charts
    double m_totalSteps = 1;
    std::optional<Chart::Range> m_zoom;
};

} // namespace luthier
