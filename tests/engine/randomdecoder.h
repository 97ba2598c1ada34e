#pragma once

#include "core/engine/nn/adapter.h"
#include "core/engine/nn/decoder.h"

namespace luthier {

inline Decoder randomDecoder(const char *config, const Compute &compute, Decoder::Weights weights, double spread)
{
    const auto source = [spread](const std::string &name, const at::Tensor &target) {
        const double ofVectors = name.ends_with(".dt_bias") ? -3 : 1; // so that a recurrence remembers
        target.copy_(at::empty(target.sizes()).normal_(target.dim() == 1 ? ofVectors : 0, spread));
    };
    return {parseModelConfig(Json::parse(config)), source, compute, weights};
}

/// Unlike a fresh one, it changes the model.
inline Adapter randomAdapter(const Decoder &decoder, int64_t rank, double dropout, double spread)
{
    Adapter adapter({.rank = rank, .alpha = 2.0 * static_cast<double>(rank), .dropout = dropout}, decoder,
                    allLinearModules(decoder.config()), Random(0));
    for (const Parameter &parameter : adapter.parameters())
        parameter.value.copy_(at::empty(parameter.value.sizes()).normal_(0, spread));
    adapter.makeTrainable();
    return adapter;
}

} // namespace luthier
