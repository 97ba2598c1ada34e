#include "core/engine/nn/experts.h"

#include "core/engine/nn/adapter.h"

#include <ATen/ops/cat.h>

namespace luthier {
namespace {

ops::StackedLinear loadStack(const ProjectionSpec &each, int64_t count, ParameterLoader &loader)
{
    const auto partsNamed = [&](const char *suffix) {
        std::vector<Parameter::Part> parts;
        for (int64_t index = 0; index < count; ++index) {
            for (const LinearModule &module : each.modules)
                parts.push_back({nameOfExpert(module.name, index) + suffix, module.outputs});
        }
        return parts;
    };
    ops::StackedLinear stack;
    stack.weight = loader.stacked({{}, partsNamed(".weight"), false, count}, each.inputs());
    if (each.bias)
        stack.bias = loader.vector(partsNamed(".bias"));
    return stack;
}

} // namespace

Experts::Experts(const ExpertsSpec &spec, ParameterLoader &loader)
    : m_router(spec, loader)
    , m_inputName(spec.inputStack)
    , m_outputName(spec.outputStack)
{
    m_mixture.experts = spec.count();
    m_mixture.input = loadStack(spec.each.input, spec.count(), loader);
    m_mixture.between = {spec.each.activation, spec.each.gated, spec.each.clamp};
    m_mixture.output = loadStack(spec.each.output, spec.count(), loader);
    if (spec.toLatent) {
        m_toLatent.emplace(*spec.toLatent, loader);
        m_fromLatent.emplace(*spec.fromLatent, loader);
    }
    if (spec.shared)
        m_shared.emplace(*spec.shared, loader);
    if (spec.sharedGate)
        m_sharedGate.emplace(*spec.sharedGate, loader, Projection::Held::Unquantized);
}

at::Tensor Experts::forward(const at::Tensor &x, const at::Tensor &routerInput, const Batch &batch,
                            std::vector<Routing> *routings) const
{
    const Router::Choice choice = m_router.choose(routerInput, batch, routings);
    at::Tensor y = m_toLatent ? m_fromLatent->forward(routed(m_toLatent->forward(x, batch), choice, batch), batch)
                              : routed(x, choice, batch);
    if (!m_shared)
        return y;
    const at::Tensor shared = m_shared->forward(x, batch);
    return m_sharedGate ? y.addcmul(shared, m_sharedGate->forward(x, batch).sigmoid()) : y.add(shared);
}

ops::Mixture Experts::mixtureUnder(const Adapter *adapter) const
{
    ops::Mixture mixture = m_mixture;
    for (const auto &[stack, name] : {std::pair{&mixture.input, &m_inputName}, {&mixture.output, &m_outputName}}) {
        if (const LoraPair *pair = adapter ? adapter->find(*name) : nullptr)
            *stack = {stack->weight, stack->bias, pair->a, pair->b, pair->scale};
    }
    return mixture;
}

at::Tensor Experts::routed(const at::Tensor &x, const Router::Choice &choice, const Batch &batch) const
{
    const auto adapts = [&](const Batch::AdapterRows &rows) {
        return rows.adapter && (rows.adapter->find(m_inputName) || rows.adapter->find(m_outputName));
    };
    const std::vector<Batch::AdapterRows> &all = batch.adapterRows();
    if (all.size() == 1 || std::ranges::none_of(all, adapts))
        return ops::mix(x, choice.experts, choice.weights, mixtureUnder(all[0].adapter));
    std::vector<at::Tensor> parts;
    parts.reserve(all.size());
    for (const auto &[adapter, start, length] : all)
        parts.push_back(ops::mix(x.narrow(0, start, length), choice.experts.narrow(0, start, length),
                                 choice.weights.narrow(0, start, length), mixtureUnder(adapter)));
    return at::cat(parts);
}

} // namespace luthier
