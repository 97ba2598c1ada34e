#include "core/engine/optim/adamw.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/_foreach_mul.h>
#include <ATen/ops/_foreach_zero.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/stack.h>

namespace luthier {

AdamW::AdamW(std::vector<Parameter> parameters, double weightDecay)
    : m_groups{{weightDecay}, {0}}
{
    for (Parameter &parameter : parameters) {
        const at::Tensor value = parameter.value.detach();
        // Autograd adds into this tensor from now on, and an expert that got no token has a gradient of zero.
        parameter.value.mutable_grad() = m_gradients.emplace_back(value.new_zeros(value.sizes()));
        Group &group = m_groups[value.dim() > 1 ? 0 : 1];
        group.values.push_back(value);
        group.gradients.push_back(m_gradients.back());
        group.means.push_back(value.new_zeros(value.sizes()));
        group.squares.push_back(value.new_zeros(value.sizes()));
        group.parameters.push_back(std::move(parameter));
    }
    std::erase_if(m_groups, [](const Group &group) { return group.values.empty(); });
}

void AdamW::zeroGradients()
{
    at::_foreach_zero_(m_gradients);
}

at::Tensor AdamW::clipGradients(double maxNorm)
{
    // Row by row: one fp32 sum over millions of squares would lose its small terms.
    std::vector<at::Tensor> norms;
    norms.reserve(m_gradients.size());
    for (const at::Tensor &gradient : m_gradients)
        norms.push_back(gradient.norm(2, {-1}).to(at::kDouble).norm());
    const at::Tensor norm = at::stack(norms).norm().to(at::kFloat);
    if (maxNorm > 0)
        at::_foreach_mul_(m_gradients, norm.add(1e-6).reciprocal_().mul_(maxNorm).clamp_max_(1));
    return norm;
}

void AdamW::update(int64_t step, double learningRate)
{
    const at::NoGradGuard noGradients;
    for (const Group &group : m_groups) {
        const std::vector steps(group.values.size(), group.values[0].new_full({}, step));
        at::_fused_adamw_(group.values, group.gradients, group.means, group.squares, {}, steps, learningRate, 0.9,
                          0.999, group.weightDecay, 1e-8, false, false);
    }
}

NamedTensors AdamW::state() const
{
    NamedTensors tensors;
    for (const Group &group : m_groups) {
        for (size_t i = 0; i < group.parameters.size(); ++i) {
            for (const auto &[name, view] : group.parameters[i].split(group.means[i]))
                tensors.emplace_back(name + ".exp_avg", view);
            for (const auto &[name, view] : group.parameters[i].split(group.squares[i]))
                tensors.emplace_back(name + ".exp_avg_sq", view);
        }
    }
    return tensors;
}

} // namespace luthier
