#pragma once

#include <string>

namespace luthier::cli {

/// The script with which bash, zsh or fish completes commands, options, choices and recipe keys, and else files.
std::string completionScript(const std::string &shell);

} // namespace luthier::cli
