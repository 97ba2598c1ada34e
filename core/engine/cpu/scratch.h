#pragma once

#include "core/engine/cpu/matrix.h"

#include <memory>

namespace luthier::cpu {

constexpr int64_t roundedUp(int64_t value, int64_t step)
{
    return (value + step - 1) / step * step;
}

constexpr int64_t bytesEach(Format format)
{
    return bitsOf(format) / 8;
}

/// Memory that is kept from one use to the next, and holds anything at the start of each.
class Scratch
{
public:
    void *bytes(int64_t count)
    {
        if (count > m_size) {
            m_lines.reset();
            m_size = 0;
            m_lines = std::make_unique_for_overwrite<Line[]>(count / sizeof(Line) + 1);
            m_size = count;
        }
        return m_lines.get();
    }

    /// Its rows have room for whole vectors, and an odd number of cache lines, so that a column spreads over the cache.
    Matrix matrix(int64_t rows, int64_t columns, Format format = Format::Float)
    {
        const int64_t rowBytes = roundedUp(columns * bytesEach(format), sizeof(Line)) | int64_t{sizeof(Line)};
        return {bytes(rows * rowBytes), format, rows, columns, rowBytes / bytesEach(format)};
    }

private:
    struct alignas(64) Line {
        char bytes[64];
    };

    std::unique_ptr<Line[]> m_lines;
    int64_t m_size = 0;
};

} // namespace luthier::cpu
