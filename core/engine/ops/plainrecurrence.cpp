#include "core/engine/ops/plainrecurrence.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/linalg_solve_triangular.h>

namespace luthier::ops {
namespace {

/// Some tokens, as fp32 [heads, tokens, size]. The last two have a size of 1.
struct Stretch {
    at::Tensor queries;
    at::Tensor keys;
    at::Tensor values;
    at::Tensor logDecays;
    at::Tensor strengths;
};

at::Tensor advanceByToken(const Stretch &token, at::Tensor &state, RecurrenceRule rule)
{
    state = state * token.logDecays.exp();
    const at::Tensor written = rule == RecurrenceRule::Delta ? token.values - token.keys.bmm(state) : token.values;
    state = state + token.keys.mT().bmm(written * token.strengths);
    return token.queries.bmm(state);
}

/// core/engine/cpu/recurrence.h has the formulas.
at::Tensor advanceByChunk(const Stretch &chunk, at::Tensor &state, RecurrenceRule rule)
{
    const int64_t count = chunk.keys.size(1);
    // As a product, since a GPU's cumsum() does not repeat bit for bit. That needs finite terms.
    const at::Tensor logDecays = chunk.logDecays.clamp_min(-200);
    const at::Tensor summing = logDecays.new_ones({count, count}).tril();
    const at::Tensor fromStart = summing.matmul(logDecays).exp();
    const at::Tensor weights =
        summing.matmul(logDecays.expand({-1, -1, count}).tril(-1)).exp().tril() * chunk.strengths.mT();
    at::Tensor written = chunk.values;
    if (rule == RecurrenceRule::Delta)
        written = at::linalg_solve_triangular(chunk.keys.bmm(chunk.keys.mT()) * weights,
                                              written - chunk.keys.bmm(state) * fromStart, false, true, true);
    at::Tensor result =
        chunk.queries.bmm(state) * fromStart + (chunk.queries.bmm(chunk.keys.mT()) * weights).bmm(written);
    state = state * fromStart.narrow(1, -1, 1) + (chunk.keys.mT() * weights.narrow(1, -1, 1)).bmm(written);
    return result;
}

at::Tensor inStretches(const RecurrenceInputs &inputs, const StateSegments &segments, RecurrenceRule rule,
                       int64_t longest, decltype(&advanceByToken) advance)
{
    if (segments.table.defined())
        throw std::logic_error("only a kernel reads a table of states");
    std::vector<int64_t> lengths;
    for (const StateSegment &segment : segments.list) {
        for (int64_t left = segment.length; left > 0; left -= longest)
            lengths.push_back(std::min(left, longest));
    }
    const int64_t heads = inputs.values.size(1);
    const int64_t keySize = inputs.keys.size(2);
    const auto cut = [&](const at::Tensor &x) {
        const at::Tensor byHead = x.unsqueeze(2).expand({-1, -1, heads / x.size(1), -1}).flatten(1, 2);
        return byHead.transpose(0, 1).split_with_sizes(lengths, 1);
    };
    const auto scaled = [&](const at::Tensor &x, double length) {
        const at::Tensor wide = x.to(at::kFloat);
        return rule == RecurrenceRule::Delta ? wide * ((wide.square().sum(2, true) + 1e-6).rsqrt() * length) : wide;
    };
    const at::Tensor wideValues = inputs.values.to(at::kFloat);
    const auto queries = cut(scaled(inputs.queries, 1 / std::sqrt(keySize)));
    const auto keys = cut(scaled(inputs.keys, 1));
    const auto values = cut(wideValues);
    const auto logDecays = cut(inputs.logDecays.unsqueeze(2));
    const auto strengths = cut(inputs.strengths.unsqueeze(2));

    std::vector<at::Tensor> lastStates;
    std::vector<at::Tensor> results;
    for (const auto &[start, length, prefix, stored] : segments.list) {
        at::Tensor state = prefix             ? lastStates[*prefix]
                           : stored.defined() ? stored
                                              : wideValues.new_zeros({heads, keySize, wideValues.size(2)});
        for (int64_t done = 0; done < length; done += longest) {
            const size_t i = results.size();
            results.push_back(advance({queries[i], keys[i], values[i], logDecays[i], strengths[i]}, state, rule));
        }
        if (stored.defined())
            stored.copy_(state);
        lastStates.push_back(state);
    }
    at::Tensor result = at::cat(results, 1).transpose(0, 1).contiguous();
    if (inputs.skips.defined())
        result = result + wideValues * inputs.skips.unsqueeze(1);
    return result.to(inputs.values.scalar_type());
}

} // namespace

at::Tensor recurByAten(const RecurrenceInputs &inputs, const StateSegments &segments, RecurrenceRule rule)
{
    return inStretches(inputs, segments, rule, 64, advanceByChunk);
}

at::Tensor reference::recur(const RecurrenceInputs &inputs, const StateSegments &segments, RecurrenceRule rule)
{
    return inStretches(inputs, segments, rule, 1, advanceByToken);
}

} // namespace luthier::ops
