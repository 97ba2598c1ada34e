#include "core/engine/nn/projection.h"

#include "core/engine/nn/adapter.h"
#include "core/engine/ops/dropout.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <algorithm>

namespace luthier {

Projection::Projection(const ProjectionLayout &layout, const ModelConfig &config, ParameterLoader &loader,
                       bool mayQuantize)
    : m_modules(layout.modules)
{
    const auto partsNamed = [this](const char *suffix) {
        std::vector<Parameter::Part> parts;
        parts.reserve(m_modules.size());
        for (const LinearModule &module : m_modules)
            parts.push_back({module.name + suffix, module.outputs});
        return parts;
    };
    const auto parts = partsNamed(".weight");
    const bool transposed = config.family->transposedWeights;
    m_weight = mayQuantize ? loader.linear(parts, m_modules[0].inputs, transposed)
                           : loader.weightOf(loader.matrix(parts, m_modules[0].inputs, transposed), parts);
    if (layout.bias)
        m_bias = loader.vector(partsNamed(".bias"));
}

std::vector<ops::LoraTerm> Projection::termsOf(const Adapter *adapter) const
{
    std::vector<ops::LoraTerm> terms;
    int64_t offset = 0;
    for (const LinearModule &module : m_modules) {
        if (const Adapter::Pair *pair = adapter ? adapter->find(module.name) : nullptr)
            terms.push_back({pair->a, pair->b, offset, adapter->config().scale()});
        offset += module.outputs;
    }
    return terms;
}

at::Tensor Projection::rescaled(const at::Tensor &y, const Adapter *adapter) const
{
    if (!adapter || !adapter->config().decomposed)
        return y;
    std::vector<at::Tensor> factors;
    for (const LinearModule &module : m_modules) {
        const Adapter::Pair *pair = adapter->find(module.name);
        factors.push_back(pair ? pair->magnitude.div(pair->norm) : y.new_ones({module.outputs}, at::kFloat));
    }
    const at::Tensor factor = at::cat(factors);
    return (m_bias.defined() ? y.sub(m_bias).mul(factor).add(m_bias) : y.mul(factor)).to(y.scalar_type());
}

at::Tensor Projection::forward(const at::Tensor &x) const
{
    return ops::linear(x, m_weight, m_bias, {});
}

at::Tensor Projection::forward(const at::Tensor &x, const Batch &batch) const
{
    const auto &segments = batch.segments();
    const Adapter *first = segments[0].sequence.adapter;
    const bool oneAdapter =
        std::ranges::all_of(segments, [&](const auto &segment) { return segment.sequence.adapter == first; });
    if (oneAdapter && !batch.dropoutKeys().defined())
        return rescaled(ops::linear(x, m_weight, m_bias, termsOf(first)), first);

    // In one product, a reply is rounded as it would be with no other model beside it.
    const auto isPlain = [](const Batch::Segment &segment) {
        const Adapter *adapter = segment.sequence.adapter;
        return !adapter || !adapter->config().decomposed;
    };
    if (!at::GradMode::is_enabled() && !batch.dropoutKeys().defined() && std::ranges::all_of(segments, isPlain)) {
        std::vector<ops::LoraTerm> terms;
        for (const Batch::Segment &segment : segments) {
            for (ops::LoraTerm &term : termsOf(segment.sequence.adapter)) {
                term.rows = {segment.start, segment.length};
                terms.push_back(std::move(term));
            }
        }
        return ops::linear(x, m_weight, m_bias, terms);
    }

    // The base product is still shared; each sequence then adds its own update.
    const std::vector<at::Tensor> inputs = x.split_with_sizes(batch.lengths());
    std::vector<at::Tensor> outputs = forward(x).split_with_sizes(batch.lengths());
    for (size_t i = 0; i < segments.size(); ++i) {
        const Sequence &sequence = segments[i].sequence;
        for (const ops::LoraTerm &term : termsOf(sequence.adapter)) {
            at::Tensor input = inputs[i];
            if (const double probability = sequence.adapter->config().dropout; sequence.dropoutKey && probability > 0) {
                input = ops::keyedDropout(input, batch.dropoutKeys().narrow(0, segments[i].start, segments[i].length),
                                          Random(term.offset).derive(m_modules[0].name).next(), probability);
            }
            const int64_t after = outputs[i].size(1) - term.offset - term.b.size(0);
            outputs[i] = outputs[i].add(at::constant_pad_nd(ops::loraUpdate(input, term), {term.offset, after}));
        }
        outputs[i] = rescaled(outputs[i], sequence.adapter);
    }
    return at::cat(outputs);
}

} // namespace luthier
