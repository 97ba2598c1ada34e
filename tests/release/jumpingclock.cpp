// Preloaded into a process, it moves the wall clock by the seconds in the file that CLOCK_OFFSET_FILE names.
// STEADY_OFFSET_FILE does the same for the clock that measures, which makes time pass.

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-identifier-naming): the C library's name
extern "C" int clock_gettime(clockid_t clock, timespec *time) noexcept
{
    const auto result = static_cast<int>(::syscall(SYS_clock_gettime, clock, time));
    const char *path = clock == CLOCK_REALTIME    ? std::getenv("CLOCK_OFFSET_FILE")
                       : clock == CLOCK_MONOTONIC ? std::getenv("STEADY_OFFSET_FILE")
                                                  : nullptr;
    if (const int file = path ? ::open(path, O_RDONLY | O_CLOEXEC) : -1; file >= 0) {
        char digits[32]{};
        if (::read(file, digits, sizeof digits - 1) > 0)
            time->tv_sec += std::strtol(digits, nullptr, 10);
        ::close(file);
    }
    return result;
}
