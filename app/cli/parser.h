#pragma once

namespace luthier::cli {

/// Runs the command that the arguments name, and returns the exit code.
int runCommandLine(int argc, char **argv);

} // namespace luthier::cli
