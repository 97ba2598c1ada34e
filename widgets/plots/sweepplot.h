#pragma once

#include <QWidget>

class QCustomPlot;

namespace luthier {

/// A figure of each run, over the value that a swept setting had in it.
class SweepPlot : public QWidget
{
    Q_OBJECT

public:
    struct Point {
        QString setting;
        double value;
        QColor color;

        bool operator==(const Point &) const = default;
    };

    SweepPlot();

    void setPoints(const QList<Point> &points);

private:
    void redraw();

    QCustomPlot *m_plot;
    QList<Point> m_points;
};

} // namespace luthier
