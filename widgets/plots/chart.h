#pragma once

#include <QFrame>
#include <QTimer>

#include <functional>
#include <optional>
#include <vector>

class QCPGraph;
class QCPItemStraightLine;
class QCustomPlot;
class QLabel;

namespace luthier {

/// One live chart over steps. It redraws at screen rate however fast points come, and not at all while hidden.
class Chart : public QFrame
{
    Q_OBJECT

public:
    enum class Look {
        Line,
        Smoothed, ///< over a faint raw line
        Markers,
    };
    struct Range {
        double first;
        double last;
    };

    /// `format` writes a value with its unit.
    Chart(const QString &objectName, const QString &title, std::function<QString(double)> format);

    /// Returns its number. The name is needed only where there are several.
    size_t addCurve(Look look, const QString &name = {});
    void addPoint(size_t curve, double step, double value);
    int pointCount(size_t curve) const;
    void clearPoints();

    void setColor(const QColor &color);
    void setStepRange(Range range);
    /// Shows the crosshair and the values there, or else the latest values.
    void setCursorStep(std::optional<double> step);
    void offerLogScale();

Q_SIGNALS:
    void zoomed(luthier::Chart::Range range);
    void zoomReset();
    void hovered(std::optional<double> step);

protected:
    void showEvent(QShowEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    struct Curve {
        Look look;
        QString name;
        QCPGraph *raw;
        QCPGraph *smoothed;
        double weightedSum = 0;
        double weight = 0;
    };

    void connectMouse();
    void setLogScale(bool on);
    void applyTheme();
    void markStale();
    void redraw();
    void fitValues();
    QString readout() const;

    QCustomPlot *m_plot;
    QLabel *m_readout;
    QCPItemStraightLine *m_crosshair;
    std::function<QString(double)> m_format;
    std::vector<Curve> m_curves;
    QColor m_color;
    std::optional<double> m_cursorStep;
    QTimer m_redrawTimer;
};

} // namespace luthier
