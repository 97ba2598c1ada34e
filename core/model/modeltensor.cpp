#include "core/model/modeltensor.h"

#include "core/base/strings.h"

#include <cmath>

namespace luthier {

TensorPlace TensorPlace::ofWhole(const Shape &shape)
{
    TensorPlace place{0, Shape(shape.size(), 1)};
    for (size_t dimension = shape.size(); dimension > 1; --dimension)
        place.strides[dimension - 2] = place.strides[dimension - 1] * shape[dimension - 1];
    return place;
}

float Coding::scaleOf(int64_t index) const
{
    float scale = 0;
    if (format == StoredQuantization::Format::Nf4) {
        const int64_t block = index / blockSize;
        scale = nestedBlockSize == 0 ? scales.value(block)
                                     : nestedLevels.value(static_cast<uint8_t>(scales.bytes[block]))
                                               * nestedScales.value(block / nestedBlockSize)
                                           + nestedOffset;
    } else {
        const int64_t columns = shape.back();
        const int64_t rows = shape[shape.size() - 2];
        int64_t tile = index / columns / rows;
        if (tileRows > 0) {
            tile = tile * scales.shape[shape.size() - 2] + index / columns % rows / tileRows;
            tile = tile * scales.shape.back() + index % columns / tileColumns;
        }
        scale = scales.value(tile);
    }
    if (!std::isfinite(scale))
        throw damaged(tr("one of its scales is not a finite number"));
    return scale;
}

Error Coding::damaged(const Message &reason) const
{
    return badInput(tr("The quantised tensor %1 is damaged: %2.", inQuotes(name), reason), folder,
                    tr("Restore it, or download it again."));
}

ModelTensor ModelTensor::transposed() const
{
    return {{shape[1], shape[0]}, {place.offset, {place.strides[1], place.strides[0]}}, stored, coding};
}

ModelTensor ModelTensor::someRows(int64_t first, int64_t count) const
{
    return {{count, shape[1]}, {place.offset + first * place.strides[0], place.strides}, stored, coding};
}

int64_t ModelTensor::end() const
{
    int64_t last = place.offset;
    for (size_t dimension = 0; dimension < shape.size(); ++dimension)
        last += (shape[dimension] - 1) * place.strides[dimension];
    return last + 1;
}

std::vector<StoredTensor> ModelTensor::sources() const
{
    if (place.offset > 0)
        return {};
    if (!coding)
        return {stored};
    if (coding->nestedBlockSize == 0)
        return {stored, coding->scales};
    return {stored, coding->scales, coding->nestedScales, coding->nestedLevels, coding->notes};
}

} // namespace luthier
