#pragma once

#include "core/runs/history.h"
#include <QElapsedTimer>
#include <QFrame>
#include <QTimer>

class QCPGraph;
class QCPItemStraightLine;
class QCustomPlot;
class QKeyEvent;
class QPushButton;

namespace luthier {

class TextLine;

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
        std::string nameInFiles; ///< the same in every language
        QColor color;            ///< if not valid, that of text

        const MetricTable &table() const { return isEvaluation ? history->eval : history->train; }
    };
    struct Range {
        double first;
        double last;

        double size() const { return last - first; }
        bool operator==(const Range &) const = default;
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

        bool operator==(const View &) const = default;
    };

    Chart(const QString &objectName, Figure figure);

    void setCurves(std::vector<Curve> curves);
    void setView(const View &view);
    /// After the histories have grown. The numbers follow at once, and the picture when it would look different or
    /// is a few seconds old; that of a chart that `leads` the page, as soon as it would differ by a pixel.
    void takeNews(bool leads);
    /// Adds a sentence to the help on its keys.
    void addKeyHelp(const QString &text);
    /// Returns the last of its own controls.
    QWidget *followInTabOrder(QWidget *previous);
    int pointCount(size_t curve) const;
    /// As PNG, SVG or CSV, by its suffix.
    void save(const QString &path);

Q_SIGNALS:
    void zoomed(luthier::Chart::Range range);
    void zoomReset();
    void hovered(std::optional<double> place);
    /// The step under the crosshair, or that with the first curve's highest value near a click.
    void stepPicked(qint64 step);
    void failed(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void leaveEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    static size_t indexAt(const std::vector<double> &places, double place);

    // In chartinput.cpp.
    void connectInput();
    std::optional<qint64> stepNear(double x) const;
    /// False for a key that means nothing here.
    bool takeKey(const QKeyEvent &key);
    void moveCrosshair(double place);
    void zoomBy(double factor);
    void panBy(double distance);

    QPushButton *makeSaveButton();
    /// That of the curve with the most lines; null if none has any.
    const MetricTable *longestTable() const;
    double endPixel() const;
    void markStale();
    void redrawWithin(int delayMs);
    void redraw();
    /// Returns what it drew.
    Series::Summary draw(const Curve &curve, QCPGraph *raw, QCPGraph *smoothed) const;
    void fitValues(const Series::Summary &values);
    void markCheckpoints();
    /// Also the colour of each curve's sign, by its place in the text.
    std::pair<QString, QMap<qsizetype, QColor>> readout() const;
    void showReadout();
    std::string csv() const;

    Figure m_figure;
    std::vector<Curve> m_curves;
    View m_view;
    QCustomPlot *m_plot;
    TextLine *m_readout;
    QPushButton *m_save;
    QCPItemStraightLine *m_crosshair;
    QTimer m_redrawTimer;
    QElapsedTimer m_sinceDrawn;
    double m_drawnEndPixel = NAN;
    std::optional<QPointF> m_pressedAt;
    std::optional<qint64> m_clickedStep;
    QTimer m_clickTimer; ///< a click may turn out to be a double one
};

} // namespace luthier
