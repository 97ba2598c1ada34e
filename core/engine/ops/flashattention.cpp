#include "core/engine/ops/flashattention.h"

#include "core/engine/ops/autograd.h"
#include "core/engine/ops/views.h"

namespace luthier::ops {
namespace {

struct FlashCall {
    at::Tensor ends; ///< int32: a row for the queries, and one for the keys
    int64_t mostQueries;
    int64_t mostKeys;
    double scale;
    bool isCausal;
    std::optional<int64_t> keysBefore;
    std::optional<int64_t> keysAfter;

    auto attend(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values) const
    {
        return at::_flash_attention_forward(queries, keys, values, ends[0], ends[1], mostQueries, mostKeys, 0, isCausal,
                                            false, scale, keysBefore, keysAfter);
    }
};

/// A sink only enlarges the softmax's denominator. So it rescales the result, and flash attention's own backward pass
/// holds if it is given that result and the larger log-sum-exp, which is [heads, tokens].
struct FlashWithSinks : torch::autograd::Function<FlashWithSinks> {
    static at::Tensor forward(Context *context, const at::Tensor &queries, const at::Tensor &keys,
                              const at::Tensor &values, const at::Tensor &sinks, const FlashCall &call)
    {
        const auto [result, logSums, randomState, unused, mask] = call.attend(queries, keys, values);
        const at::Tensor withSinks = at::logaddexp(logSums, sinks.unsqueeze(1)).contiguous();
        result.mul_(logSums.sub(withSinks).exp_().t().unsqueeze(2));
        context->save_for_backward({queries, keys, values, sinks, result, withSinks, randomState, unused});
        keep(context, call);
        return result;
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const auto &call = kept<FlashCall>(context);
        const Gradients saved = context->get_saved_variables();
        const at::Tensor &result = saved[4];
        const at::Tensor &logSums = saved[5];
        const at::Tensor dy = upstream[0].contiguous();
        const auto [dQueries, dKeys, dValues] = at::_flash_attention_backward(
            dy, saved[0], saved[1], saved[2], result, logSums, call.ends[0], call.ends[1], call.mostQueries,
            call.mostKeys, 0, call.isCausal, saved[6], saved[7], call.scale, call.keysBefore, call.keysAfter);
        at::Tensor dSinks;
        if (context->needs_input_grad(3)) {
            const at::Tensor along = dy.to(at::kFloat).mul(result).sum(2).t();
            dSinks = saved[3].unsqueeze(1).sub(logSums).exp_().mul_(along).sum(1).neg_();
        }
        return {dQueries, dKeys, dValues, dSinks, {}};
    }
};

int64_t longestOf(std::span<const int32_t> ends)
{
    int32_t longest = 0;
    for (size_t i = 1; i < ends.size(); ++i)
        longest = std::max(longest, ends[i] - ends[i - 1]);
    return longest;
}

} // namespace

at::Tensor attendByFlash(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                         std::span<const int32_t> queryEnds, std::span<const int32_t> keyEnds,
                         const AttentionOptions &options)
{
    const auto rowOf = [](std::span<const int32_t> ends) { return at::tensor(at::ArrayRef(ends.data(), ends.size())); };
    FlashCall call{sendTo(queries.device(), at::stack({rowOf(queryEnds), rowOf(keyEnds)})), longestOf(queryEnds),
                   longestOf(keyEnds), options.scale, !options.ahead};
    if (options.window > 0) {
        call.keysBefore = options.window - 1;
        call.keysAfter = 0;
    }
    const std::array dense{queries.contiguous(), keys.contiguous(), values.contiguous()};
    return options.sinks ? FlashWithSinks::apply(dense[0], dense[1], dense[2], *options.sinks, call)
                         : std::get<0>(call.attend(dense[0], dense[1], dense[2]));
}

} // namespace luthier::ops
