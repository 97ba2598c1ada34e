#include "core/base/terminal.h"

#include <array>
#include <cerrno>
#include <cmath>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace luthier {

bool isTerminal(StandardStream stream)
{
    return ::isatty(static_cast<int>(stream)) != 0;
}

std::optional<size_t> terminalColumns(StandardStream stream)
{
    winsize size{};
    if (::ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) != 0)
        return std::nullopt;
    return size.ws_col > 0 ? size.ws_col : 80;
}

std::optional<std::string> readInput(double seconds)
{
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (::poll(&input, 1, std::isinf(seconds) ? -1 : static_cast<int>(seconds * 1000)) <= 0)
        return "";
    std::array<char, 65536> block{};
    const ssize_t count = ::read(STDIN_FILENO, block.data(), block.size());
    if (count > 0)
        return std::string(block.data(), count);
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return "";
    return std::nullopt;
}

std::string readInputLine()
{
    std::string line;
    for (char byte = 0; ::read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n';)
        line += byte;
    return line;
}

std::string readHiddenLine()
{
    termios shown{};
    if (::tcgetattr(STDIN_FILENO, &shown) != 0)
        return readInputLine();
    termios hidden = shown;
    hidden.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
    std::string line = readInputLine();
    ::tcsetattr(STDIN_FILENO, TCSANOW, &shown);
    return line;
}

} // namespace luthier
