#pragma once

#include <optional>
#include <string>

namespace luthier {

/// The values are their descriptors.
enum class StandardStream { Input = 0, Output = 1, Errors = 2 };

bool isTerminal(StandardStream stream);
/// Nothing if it is no terminal.
std::optional<size_t> terminalColumns(StandardStream stream);

// These read standard input without a buffer, so they do not mix with std::cin or stdin.

/// What has arrived, after waiting for some until a signal or for `seconds`, which may be INFINITY. Nothing at its end.
std::optional<std::string> readInput(double seconds);
/// Without its line break. What follows stays unread, for this process or for one that replaces it.
std::string readInputLine();
/// The same, without a terminal showing what is typed.
std::string readHiddenLine();

} // namespace luthier
