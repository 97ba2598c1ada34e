#include "app/pdf/pages.h"

#include <sys/resource.h>

int main(int count, char **words)
{
    constexpr rlimit memory{rlim_t{2} << 30, rlim_t{2} << 30};
    setrlimit(RLIMIT_DATA, &memory);
    try {
        return count == 2 ? static_cast<int>(luthier::printPages(words[1])) : 2;
    } catch (...) {
        return static_cast<int>(luthier::PdfOutcome::Damaged);
    }
}
