#include "core/model/stackedtensors.h"

namespace luthier {

Shape StackedTensor::shape(bool inputsFirst) const
{
    Shape whole = parts[0].shape;
    whole[0] *= std::ssize(parts) / experts;
    if (inputsFirst)
        std::ranges::reverse(whole);
    whole.insert(whole.begin(), experts);
    return whole;
}

TensorPlace StackedTensor::placeOf(size_t part, bool inputsFirst) const
{
    const Shape &own = parts[part].shape;
    const int64_t each = std::ssize(parts) / experts;
    const int64_t expert = static_cast<int64_t>(part) / each;
    const int64_t module = static_cast<int64_t>(part) % each;
    const int64_t outputStride = inputsFirst ? 1 : elementCount(own) / own[0];
    TensorPlace place{expert * each * elementCount(own) + (interleaved ? module : module * own[0]) * outputStride,
                      {(interleaved ? each : 1) * outputStride}};
    if (own.size() > 1)
        place.strides.push_back(inputsFirst ? each * own[0] : 1);
    return place;
}

bool StackedTensor::hasInputsFirst(FusedExperts::Order order) const
{
    // Transformers takes a square one as it holds it.
    return order == FusedExperts::Order::InputsFirst
           || (order == FusedExperts::Order::InputsFirstInFiles && shape(true) != shape(false));
}

std::vector<StackedTensor> stackedTensors(const ModelConfig &config)
{
    const FusedExperts &form = config.family->files.experts;
    std::vector<StackedTensor> stacks;
    for (size_t layer = 0; layer < config.layers.size(); ++layer) {
        std::map<std::string, std::vector<TensorSpec>> byRole;
        for (const WeightSpec &weight : config.layers[layer].weights())
            byRole[weight.role].push_back(weight);
        for (const auto &[kind, suffix] : {std::pair{".weight", ""}, {".bias", "_bias"}}) {
            const auto add = [&](std::string_view name, const std::vector<std::string> &roles) {
                const int64_t experts = std::ssize(byRole[roles.back() + kind]);
                std::vector<TensorSpec> parts;
                for (int64_t expert = 0; expert < experts; ++expert) {
                    for (const std::string &role : roles) {
                        if (const std::vector<TensorSpec> &specs = byRole[role + kind]; !specs.empty())
                            parts.push_back(specs[expert]);
                    }
                }
                if (experts > 0)
                    stacks.push_back({filled("%1.%2.%3%4", config.family->nameOf("blk"), layer, name, suffix),
                                      std::move(parts), experts, form.interleaved});
            };
            add(form.input, {"ffn_gate_exps", "ffn_up_exps"});
            add(form.output, {"ffn_down_exps"});
        }
    }
    return stacks;
}

} // namespace luthier
