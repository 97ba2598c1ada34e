#pragma once

#include "core/runs/runfolder.h"

// A name in the runs folder may be a link, and what it leads to may be moved away or replaced. So a run has an id, and
// the home remembers which id each name was given to.
namespace luthier {

struct RunIdentity {
    std::string id;  ///< empty for a run from before there were ids
    fs::path folder; ///< where the run was when the paths in its recipe were written

    static RunIdentity of(const RunFolder &run);
    void write(const RunFolder &run) const;
};

/// Gives a new run its id, and ties the name to that.
void christenRun(const RunFolder &run, const std::string &name);

/// Whether this entry of the runs folder is a link that no longer leads to the run that it was made for.
bool isStaleName(const std::string &name);
/// Says what became of it. Does nothing for any other text.
void refuseStaleName(const std::string &name);

/// If the run has been moved away from under its name, makes that lead to it again, where the home can be written.
void followMovedRun(const RunFolder &run);

/// The entries of the runs folder that lead to the run.
std::vector<std::string> namesOf(const RunFolder &run);
/// For a run that has been deleted.
void forgetName(const std::string &name);

} // namespace luthier
