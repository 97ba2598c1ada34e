#pragma once

#include <QFrame>
#include <QLabel>

#include <vector>

class QCustomPlot;

namespace luthier {

/// How many rows have how many tokens, with the cut-off drawn on it.
class LengthHistogram : public QFrame
{
    Q_OBJECT

public:
    LengthHistogram();

    /// A `cutOff` of 0 draws none.
    void setLengths(std::vector<uint32_t> lengths, int64_t cutOff);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Bar {
        double middle;
        qint64 rows;
        uint32_t shortest;
        uint32_t longest;
    };

    void describe();
    void redraw();

    QCustomPlot *m_plot;
    QLabel *m_summary;
    QString m_overview;
    std::vector<Bar> m_bars; ///< those that have rows, from left to right
    size_t m_chosen = 0;     ///< the bar that is read out while the plot has the focus
    double m_barWidth = 1;
    double m_start = 0;
    double m_end = 1;
    int64_t m_cutOff = 0;
};

} // namespace luthier
