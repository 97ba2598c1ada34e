#include "core/engine/nn/pass.h"

#include "core/engine/ops/views.h"
#include "core/model/rope.h"

#include <ATen/ops/stack.h>
#include <ATen/ops/tensor.h>

namespace luthier {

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

ops::Rotation rotationOf(const Rope &rope, const Batch &batch, at::ScalarType type)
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
    const at::Tensor all = batch.positions().to(at::kFloat).unsqueeze(1).mul(frequencies).unsqueeze(1);
    return {all.cos().mul_(rope.amplitude).to(type), all.sin().mul_(rope.amplitude).to(type)};
}

} // namespace luthier
