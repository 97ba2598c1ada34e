#pragma once

#include "core/runs/runstatus.h"

#include <QColor>
#include <QString>

// How a run's state is put into words, the same on every page.
namespace luthier {

QString stateText(RunState state);
/// A run that has diverged says so in its state's place.
QString stateText(const RunStatus &status);
QColor stateColor(const RunStatus &status);
/// "Step 12 of 60 · 3 min 20 s left", or what the run is doing instead.
QString progressText(const RunStatus &status);

} // namespace luthier
