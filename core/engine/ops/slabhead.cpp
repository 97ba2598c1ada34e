#include "core/engine/ops/slabhead.h"

#include "core/engine/cpu/instructions.h"
#include "core/engine/cpu/scratch.h"

namespace luthier::ops {
namespace {

/// One token's softmax over the slabs so far. Its scores are logits, or with a soft cap their tanh.
struct RunningSoftmax {
    float largest = -INFINITY;
    float sum = 0;
    float ofTarget = 0;
};

} // namespace

bool suitsSlabs(const at::Tensor &hidden, const Weight &head, const HeadOptions &options)
{
    return options.scale > 0 && !head.builtinProduct(hidden, Direction::Forward).terms.empty();
}

void scoreBySlabs(const at::Tensor &hidden, const Weight &head, const at::Tensor &targets, const HeadOptions &options,
                  const at::Tensor &results, const at::Tensor &direction)
{
    const cpu::Kernels &loops = cpu::kernels();
    const int64_t tokens = hidden.size(0);
    const bool isCapped = options.softCap > 0;
    const auto factor = static_cast<float>((isCapped ? options.softCap : options.scale) / options.temperature);
    const auto targetOf = [&](int64_t row) { return targets.const_data_ptr<int64_t>()[row * targets.stride(0)]; };
    for (int64_t row = 0; row < tokens; ++row)
        TORCH_CHECK_INDEX(targetOf(row) >= 0 && targetOf(row) < head.outputs(), "the token ", targetOf(row),
                          " is not in the model");

    std::vector<RunningSoftmax> softmaxes(tokens);
    // The sum of the other tokens' rows of the head, each times its exponential.
    const at::Tensor others = direction.defined() ? hidden.new_zeros(hidden.sizes(), at::kFloat) : at::Tensor();
    const at::Tensor space = emptyLike(hidden, {tokens, std::min(options.slabOutputs, head.outputs())}, at::kFloat);
    for (int64_t first = 0; first < head.outputs(); first += options.slabOutputs) {
        const RowRange slab{first, std::min(options.slabOutputs, head.outputs() - first)};
        const at::Tensor values = space.narrow(1, 0, slab.count);
        const at::Tensor slopes = space.view(hidden.scalar_type()).narrow(1, 0, slab.count);
        cpu::Product forward = head.builtinProduct(hidden, Direction::Forward, slab);
        forward.result = matrixOf(values);
        cpu::compute(forward);

        forRows(values, [&, slopeRows = matrixOf(slopes)](RowRange rows) {
            thread_local cpu::Scratch weightSpace;
            auto *weights = weightSpace.matrix(1, slab.count).row<float>(0);
            for (int64_t row = rows.first; row < rows.first + rows.count; ++row) {
                RunningSoftmax &running = softmaxes[row];
                auto *scores = forward.result.row<float>(row);
                if (isCapped)
                    loops.tanh(scores, slab.count, static_cast<float>(options.scale / options.softCap));
                const auto [largest, sum] = loops.exponentials(scores, slab.count, 0, slab.count, factor, weights);
                const float ofEarlier = std::exp(std::min(0.0F, running.largest - largest) * factor);
                const float ofSlab = std::exp(std::min(0.0F, largest - running.largest) * factor);
                running.sum = running.sum * ofEarlier + sum * ofSlab;
                running.largest = std::max(running.largest, largest);
                if (const int64_t target = targetOf(row) - first; target >= 0 && target < slab.count) {
                    running.ofTarget = scores[target];
                    weights[target] = 0;
                }
                if (!others.defined())
                    continue;
                loops.weigh(weights, ofSlab, nullptr, isCapped ? scores : nullptr, slopeRows.someRows(row, 1));
                if (const cpu::Matrix own = RowRange{row, 1}.of(others); ofEarlier != 1)
                    loops.convert(own, ofEarlier, nullptr, false, own);
            }
        });
        if (others.defined()) {
            cpu::Product back = head.builtinProduct(slopes, Direction::Back, slab);
            back.result = matrixOf(others);
            back.adds = true;
            cpu::compute(back);
        }
    }

    // The target's row comes last and in fp32: in bf16, a confident token's small gradient would round to nothing.
    forRows(hidden, [&, logProbabilities = results.data_ptr<float>()](RowRange rows) {
        thread_local cpu::Scratch rowSpace;
        const cpu::Matrix own = rowSpace.matrix(1, hidden.size(1));
        for (int64_t row = rows.first; row < rows.first + rows.count; ++row) {
            const auto [largest, sum, ofTarget] = softmaxes[row];
            logProbabilities[row] = (ofTarget - largest) * factor - std::log(sum);
            if (!others.defined())
                continue;
            const float slope = std::expm1(logProbabilities[row]) * (isCapped ? 1 - ofTarget * ofTarget : 1);
            loops.rows.expand(head.matrices({targetOf(row), 1}).at(0), own);
            loops.convert(own, slope * sum, nullptr, true, RowRange{row, 1}.of(others));
            loops.convert(RowRange{row, 1}.of(others), 1 / sum, nullptr, false, RowRange{row, 1}.of(direction));
        }
    });
}

} // namespace luthier::ops
