#pragma once

#include "core/runs/runfolder.h"

namespace luthier {

/// Refuses a new name that is taken, or that a command could not find.
void relabelRun(const RunFolder &run, const RunLabels &labels);
uint64_t diskBytesOf(const RunFolder &run);
/// The names of the runs that started from this one and have since been moved or removed.
std::vector<std::string> lostChildrenOf(const RunFolder &run);
enum class LostChildren { Protect, GiveUp };

/// Refuses a run that is going on, or that another run or a queued one starts from.
void trashRun(const RunFolder &run, LostChildren lost = LostChildren::Protect);

} // namespace luthier
