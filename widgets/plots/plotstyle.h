#pragma once

#include <qcustomplot.h>

namespace luthier {

// What all plots have in common.

/// Its x axis counts in whole numbers. `title` is what a screen reader calls it. If it is given a What's This text,
/// that is shown when Tab leads to it.
QCustomPlot *makePlot(const QString &title);
/// In the current theme.
void colorPlot(QCustomPlot *plot);
/// Never between whole numbers, however far the user zooms in.
QSharedPointer<QCPAxisTicker> wholeNumberTicker(int ticks);

/// The bytes of a PNG or SVG file, with a title above the plot and a legend of the graphs that have names.
QByteArray pictureOf(QCustomPlot *plot, const QString &title, bool asSvg);

} // namespace luthier
