#include "core/engine/nn/pass.h"

#include "core/engine/ops/views.h"
#include "core/model/rope.h"

#include <ATen/ops/stack.h>
#include <ATen/ops/tensor.h>

namespace luthier {
namespace {

/// [tokens, frequencies]. An image takes as many positions as its longer side has tokens. The frequencies take turns in
/// counting where it starts, its rows and its columns.
at::Tensor positionsAmongImages(const Batch &batch, int64_t frequencies, std::array<int64_t, 2> sections)
{
    std::vector<int64_t> positions;
    for (const Batch::Segment &segment : batch.segments()) {
        auto run = segment.sequence.images.begin();
        const auto runsEnd = segment.sequence.images.end();
        int64_t saved = 0;
        for (int64_t token = segment.firstPosition; token < segment.firstPosition + segment.length; ++token) {
            for (; run != runsEnd && run->end() <= token; ++run)
                saved += run->length() - std::max(run->image->fit().tokens.width, run->image->fit().tokens.height);
            const bool isImage = run != runsEnd && run->start <= token;
            const int64_t start = (isImage ? run->start : token) - saved;
            const int64_t index = isImage ? token - run->start : 0;
            const int64_t width = isImage ? run->image->fit().tokens.width : 1;
            positions.insert(positions.end(), {start, start + index / width, start + index % width});
        }
    }
    std::vector<int64_t> axes(frequencies);
    for (int64_t index = 0; index < frequencies; ++index)
        axes[index] = index % 3 > 0 && index < 3 * sections[index % 3 - 1] ? index % 3 : 0;
    const at::Device device = batch.positions().device();
    return indexTensor(positions, device).view({-1, 3}).index_select(1, indexTensor(axes, device));
}

} // namespace

std::vector<at::Tensor> Pass::inputs() const
{
    std::vector all{batch.ids(), batch.positions()};
    all.insert(all.end(), stateTables.begin(), stateTables.end());
    for (const at::Tensor &rows : {embeddings, layerEmbeddings}) {
        if (rows.defined())
            all.push_back(rows);
    }
    for (const auto &[cos, sin] : rotations)
        all.insert(all.end(), {cos, sin});
    return all;
}

ops::Rotation rotationOf(const Rope &rope, const Batch &batch, at::ScalarType type,
                         const std::optional<std::array<int64_t, 2>> &sections)
{
    std::vector<int64_t> isLong; // for each row
    for (const Batch::Segment &segment : batch.segments()) {
        const int64_t length = std::max(segment.firstPosition + segment.length, segment.sequence.finalLength);
        isLong.insert(isLong.end(), segment.length, length > rope.longAfter ? 1 : 0);
    }
    const at::Device device = batch.positions().device();
    const auto rowOf = [&](const auto &values) {
        return ops::sendTo(device, at::tensor(at::ArrayRef(values), at::kFloat));
    };
    at::Tensor frequencies = rowOf(rope.frequencies);
    if (!rope.longFrequencies.empty())
        frequencies =
            at::stack({frequencies, rowOf(rope.longFrequencies)}).index_select(0, indexTensor(isLong, device));
    const auto hasImages = [](const Batch::Segment &segment) { return !segment.sequence.images.empty(); };
    const at::Tensor positions = sections && std::ranges::any_of(batch.segments(), hasImages)
                                     ? positionsAmongImages(batch, std::ssize(rope.frequencies), *sections)
                                     : batch.positions().unsqueeze(1);
    const at::Tensor all = positions.to(at::kFloat).mul(frequencies).unsqueeze(1);
    return {all.cos().mul_(rope.amplitude).to(type), all.sin().mul_(rope.amplitude).to(type)};
}

} // namespace luthier
