#include "core/engine/nn/projection.h"

#include "core/engine/nn/adapter.h"
#include "core/engine/nn/inputwatch.h"
#include "core/engine/ops/rescale.h"

#include <ATen/ops/cat.h>
#include <algorithm>

namespace luthier {

struct Projection::Clamped {
    Projection product;
    std::vector<at::Tensor> bounds;
};

Projection::Projection(const ProjectionSpec &spec, ParameterLoader &loader, Held held)
    : m_modules(spec.modules)
{
    if (spec.clamps) {
        for (const LinearModule &module : m_modules) {
            Clamped own{Projection({{module}, spec.bias}, loader, held)};
            for (const WeightSpec &bound : module.bounds())
                own.bounds.push_back(loader.tensor(bound));
            m_clamped.push_back(std::make_shared<const Clamped>(std::move(own)));
        }
        return;
    }
    const auto partsNamed = [this](const char *suffix) {
        std::vector<Parameter::Part> parts;
        parts.reserve(m_modules.size());
        for (const LinearModule &module : m_modules)
            parts.push_back({module.name + suffix, module.outputs});
        return parts;
    };
    const Parameter parameter{{}, partsNamed(".weight"), m_modules[0].transposed};
    m_weight = held == Held::InFp32 ? loader.exact(parameter, spec.inputs())
                                    : loader.linear(parameter, spec.inputs(), held == Held::AsOthers);
    if (spec.bias)
        m_bias = loader.vector(partsNamed(".bias"));
}

void Projection::addTerms(std::vector<ops::LoraTerm> &terms, const Batch::AdapterRows &rows, bool coversAll) const
{
    const AdapterConfig &config = rows.adapter->config();
    int64_t offset = 0;
    for (const LinearModule &module : m_modules) {
        if (const LoraPair *pair = rows.adapter->find(module.name)) {
            const uint64_t salt = config.dropout > 0 ? Random(offset).derive(m_modules[0].name).next() : 0;
            terms.push_back({pair->a, pair->b, offset, pair->scale, salt,
                             coversAll ? std::nullopt : std::optional(ops::RowRange{rows.start, rows.length})});
        }
        offset += module.outputs;
    }
}

at::Tensor Projection::factorsOf(const Adapter &adapter) const
{
    if (std::ranges::none_of(m_modules, [&](const LinearModule &module) { return adapter.find(module.name); }))
        return {};
    std::vector<at::Tensor> magnitudes;
    std::vector<at::Tensor> norms;
    for (const LinearModule &module : m_modules) {
        const LoraPair *pair = adapter.find(module.name);
        magnitudes.push_back(pair ? pair->magnitude : adapter.parameters()[0].value.new_ones({module.outputs}));
        norms.push_back(pair ? pair->norm : magnitudes.back());
    }
    return norms.size() == 1 ? magnitudes[0].div(norms[0]) : at::cat(magnitudes).div(at::cat(norms));
}

at::Tensor Projection::forwardClamped(const at::Tensor &x, const Batch &batch) const
{
    std::vector<at::Tensor> parts;
    parts.reserve(m_clamped.size());
    for (const auto &own : m_clamped) {
        const std::vector<at::Tensor> &bounds = own->bounds;
        parts.push_back(own->product.forward(x.clamp(bounds[0], bounds[1]), batch).clamp(bounds[2], bounds[3]));
    }
    return parts.size() == 1 ? parts[0] : at::cat(parts, 1);
}

at::Tensor Projection::forward(const at::Tensor &x, const Batch &batch) const
{
    if (!m_clamped.empty())
        return forwardClamped(x, batch);
    InputWatch::show(m_modules, x);
    // In one product, a reply is rounded as it would be with no other model beside it.
    const bool hasOneAdapter = batch.adapterRows().size() == 1;
    std::vector<ops::LoraTerm> terms;
    for (const Batch::AdapterRows &rows : batch.adapterRows()) {
        if (rows.adapter)
            addTerms(terms, rows, hasOneAdapter);
    }
    at::Tensor y = ops::linear(x, m_weight, m_bias, terms, terms.empty() ? ops::Dropout() : batch.dropout());
    for (const auto &[adapter, start, length] : batch.adapterRows()) {
        const at::Tensor factors = adapter && adapter->config().decomposed ? factorsOf(*adapter) : at::Tensor();
        if (!factors.defined())
            continue;
        if (hasOneAdapter)
            return ops::rescale(y, factors, m_bias);
        const at::Tensor own = y.narrow(0, start, length);
        own.copy_(ops::rescale(own, factors, m_bias));
    }
    return y;
}

at::Tensor Projection::matrix(at::ScalarType type) const
{
    return m_weight->rows(0, m_weight->outputs(), type);
}

Projection::Update Projection::updateBy(const Adapter *adapter) const
{
    Update update;
    if (adapter)
        addTerms(update.terms, {adapter, 0, 0}, true);
    if (adapter && adapter->config().decomposed)
        update.factors = factorsOf(*adapter);
    return update;
}

} // namespace luthier
