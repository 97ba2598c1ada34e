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

private:
    void redraw();

    QCustomPlot *m_plot;
    QLabel *m_summary;
    std::vector<uint32_t> m_lengths; ///< in rising order
    int64_t m_cutOff = 0;
};

} // namespace luthier
