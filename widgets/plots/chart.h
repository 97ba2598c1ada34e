#pragma once

#include "core/runs/history.h"
#include <QFrame>
#include <QTimer>

class QCPGraph;
class QCPItemStraightLine;
class QCustomPlot;
class QLabel;

namespace luthier {

/// One live chart of runs' figures. It draws no more points than it has pixels for, at screen rate however fast they
/// come, and not at all while hidden.
class Chart : public QFrame
{
    Q_OBJECT

public:
    struct Curve {
        std::shared_ptr<const RunHistory> history;
        bool isEvaluation;
        QString name;
        QColor color; ///< if not valid, that of text

        const MetricTable &table() const { return isEvaluation ? history->eval : history->train; }
    };
    struct Range {
        double first;
        double last;
    };
    struct Figure {
        std::string key;
        QString title;
        QString pattern; ///< a value with its unit
        int decimals;    ///< negative for scientific notation
        double unit = 1;
        bool isEvaluated = false;
        bool isSmoothed = true;
    };
    struct View {
        Axis axis = Axis::Steps;
        Range range{0, 1};
        double smoothing = 0; ///< from 0 to 1
        bool isLogarithmic = false;
        std::optional<double> cursor; ///< where the crosshair is; without one, the latest values are shown
        std::vector<int64_t> checkpoints;
    };

    Chart(const QString &objectName, Figure figure);

    void setCurves(std::vector<Curve> curves);
    /// Also the way to say that the histories have grown.
    void setView(const View &view);
    int pointCount(size_t curve) const;
    /// As PNG, SVG or CSV, by its suffix.
    void save(const QString &path);

Q_SIGNALS:
    void zoomed(luthier::Chart::Range range);
    void zoomReset();
    void hovered(std::optional<double> place);
    /// The step with the first curve's highest value near a click.
    void stepPicked(qint64 step);
    void failed(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    QWidget *makeSaveButton();
    void connectMouse();
    void pickStepNear(double x);
    void markStale();
    void redraw();
    /// Returns what it drew.
    Series::Summary draw(const Curve &curve, QCPGraph *raw, QCPGraph *smoothed) const;
    void fitValues(const Series::Summary &values);
    void markCheckpoints();
    QString readout() const;
    std::string csv() const;

    Figure m_figure;
    std::vector<Curve> m_curves;
    View m_view;
    QCustomPlot *m_plot;
    QLabel *m_readout;
    QCPItemStraightLine *m_crosshair;
    QPointF m_pressedAt;
    QTimer m_redrawTimer;
};

} // namespace luthier
