#include "core/engine/nn/projection.h"

#include "core/engine/nn/adapter.h"
#include "core/engine/ops/groupedlinear.h"
#include "core/engine/ops/rescale.h"

#include <ATen/ops/cat.h>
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
        if (const Adapter::Pair *pair = adapter ? adapter->find(module.name) : nullptr) {
            const uint64_t salt = adapter->config().dropout > 0 ? Random(offset).derive(m_modules[0].name).next() : 0;
            terms.push_back({pair->a, pair->b, offset, adapter->config().scale(), salt});
        }
        offset += module.outputs;
    }
    return terms;
}

at::Tensor Projection::factorsOf(const Adapter &adapter) const
{
    std::vector<at::Tensor> magnitudes;
    std::vector<at::Tensor> norms;
    for (const LinearModule &module : m_modules) {
        const Adapter::Pair *pair = adapter.find(module.name);
        magnitudes.push_back(pair ? pair->magnitude : adapter.parameters()[0].value.new_ones({module.outputs}));
        norms.push_back(pair ? pair->norm : magnitudes.back());
    }
    return norms.size() == 1 ? magnitudes[0].div(norms[0]) : at::cat(magnitudes).div(at::cat(norms));
}

at::Tensor Projection::adapted(const at::Tensor &x, const Adapter *adapter, const at::Tensor &dropoutKeys) const
{
    const std::vector<ops::LoraTerm> terms = termsOf(adapter);
    if (terms.empty())
        return forward(x);
    const at::Tensor y =
        ops::linear(x, m_weight, m_bias, terms, {dropoutKeys, dropoutKeys.defined() ? adapter->config().dropout : 0});
    return adapter->config().decomposed ? ops::rescale(y, factorsOf(*adapter), m_bias) : y;
}

at::Tensor Projection::forwardByExpert(const at::Tensor &x, const at::Tensor &ends) const
{
    return ops::groupedLinear(x, m_weight, m_weight->outputs() / ends.size(0), ends);
}

at::Tensor Projection::forward(const at::Tensor &x) const
{
    return ops::linear(x, m_weight, m_bias, {});
}

at::Tensor Projection::forward(const at::Tensor &x, const Batch &batch) const
{
    const auto &segments = batch.segments();
    const Sequence &first = segments[0].sequence;
    const auto isLikeFirst = [&](const Batch::Segment &segment) {
        return segment.sequence.adapter == first.adapter
               && segment.sequence.dropoutKey.has_value() == first.dropoutKey.has_value();
    };
    if (std::ranges::all_of(segments, isLikeFirst))
        return adapted(x, first.adapter, batch.dropoutKeys());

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

    std::vector<at::Tensor> outputs;
    outputs.reserve(segments.size());
    for (const auto &[sequence, start, length, firstPosition] : segments) {
        const bool drops = sequence.dropoutKey && batch.dropoutKeys().defined();
        outputs.push_back(adapted(x.narrow(0, start, length), sequence.adapter,
                                  drops ? batch.dropoutKeys().narrow(0, start, length) : at::Tensor()));
    }
    return at::cat(outputs);
}

} // namespace luthier
