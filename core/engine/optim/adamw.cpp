#include "core/engine/optim/adamw.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/_foreach_mul.h>
#include <ATen/ops/_foreach_zero.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros.h>

namespace luthier {

AdamW::AdamW(const std::vector<Parameter> &parameters, const Options &options)
    : m_groups{{options.weightDecay}, {0}}
{
    constexpr int64_t fewestForBytes = 4096;
    for (const Parameter &parameter : parameters) {
        const at::Tensor value = parameter.value.detach();
        // Autograd adds into this tensor from now on, and an expert that got no token has a gradient of zero.
        const at::Tensor gradient = m_gradients.emplace_back(value.new_zeros(value.sizes()));
        parameter.value.mutable_grad() = gradient;
        Group &group = m_groups[value.dim() > 1 ? 0 : 1];
        const at::Device home = options.onHost ? at::kCPU : value.device();

        if (options.eightBit && value.numel() >= fewestForBytes) {
            int64_t row = 0;
            for (const auto &[name, rows] : parameter.parts) {
                const at::Tensor part = value.narrow(0, row, rows).flatten();
                const ByteMoments bytes = ByteMoments::zeros(part.numel(), home);
                addSlices({group.weightDecay, part, gradient.narrow(0, row, rows).flatten(), {}, bytes});
                m_state.insert(m_state.end(),
                               {{name + ".moment_codes", bytes.codes}, {name + ".moment_scales", bytes.scales}});
                row += rows;
            }
            continue;
        }

        const at::Tensor moments = at::zeros({2, value.numel()}, at::TensorOptions(home));
        for (const auto &[index, suffix] : {std::pair{0, ".exp_avg"}, {1, ".exp_avg_sq"}}) {
            for (const auto &[name, view] : parameter.split(moments[index].view_as(value)))
                m_state.emplace_back(name + suffix, view);
        }
        if (options.onHost) {
            addSlices({group.weightDecay, value.flatten(), gradient.flatten(), moments});
            continue;
        }
        group.values.push_back(value);
        group.gradients.push_back(gradient);
        group.means.push_back(moments[0].view_as(value));
        group.squares.push_back(moments[1].view_as(value));
    }
    std::erase_if(m_groups, [](const Group &group) { return group.values.empty(); });
}

void AdamW::addSlices(const Slice &whole)
{
    constexpr int64_t size = int64_t{1} << 20;
    for (int64_t first = 0; first < whole.values.numel(); first += size) {
        Slice slice{whole.weightDecay, whole.values.slice(0, first, first + size),
                    whole.gradients.slice(0, first, first + size)};
        if (whole.moments.defined())
            slice.moments = whole.moments.slice(1, first, first + size);
        else
            slice.bytes = whole.bytes.blocks(first / ByteMoments::blockSize, size / ByteMoments::blockSize);
        m_slices.push_back(std::move(slice));
    }
}

void AdamW::zeroGradients()
{
    at::_foreach_zero_(m_gradients);
}

void AdamW::scaleGradients(double factor)
{
    at::_foreach_mul_(m_gradients, factor);
}

at::Tensor AdamW::clipGradients(double maxNorm, const std::function<at::Tensor(const at::Tensor &)> &widen)
{
    // A CPU goes row by row: its one fp32 sum over millions of squares would lose the small terms. A GPU sums in a
    // tree.
    std::vector<at::Tensor> norms =
        m_gradients[0].is_cpu() ? std::vector<at::Tensor>() : at::_foreach_norm(m_gradients);
    for (const at::Tensor &gradient : std::span(m_gradients).subspan(norms.size()))
        norms.push_back(gradient.norm(2, {-1}).to(at::kDouble).norm());
    const at::Tensor all = at::stack(norms).to(at::kDouble);
    const at::Tensor norm = (widen ? widen(all) : all).norm().to(at::kFloat);
    if (maxNorm > 0)
        at::_foreach_mul_(m_gradients, norm.add(1e-6).reciprocal_().mul_(maxNorm).clamp_max_(1));
    return norm;
}

void AdamW::Group::update(int64_t step, double learningRate) const
{
    const std::vector steps(values.size(), values[0].new_full({}, step));
    at::_fused_adamw_(values, gradients, means, squares, {}, steps, learningRate, 0.9, 0.999, weightDecay, 1e-8, false,
                      false);
}

void AdamW::update(int64_t step, double learningRate)
{
    const at::NoGradGuard noGradients;
    for (const Group &group : m_groups)
        group.update(step, learningRate);
    for (const auto &[weightDecay, values, gradients, stored, bytes] : m_slices) {
        const at::Tensor moments =
            stored.defined() ? stored.to(values.options(), false, true) : bytes.expand(values.device());
        const at::Tensor used = moments.slice(1, 0, values.numel());
        Group{weightDecay, {values}, {gradients}, {used[0]}, {used[1]}}.update(step, learningRate);
        if (stored.defined())
            stored.copy_(moments);
        else
            bytes.store(moments, step);
    }
}

} // namespace luthier
