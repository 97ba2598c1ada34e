#include "core/engine/optim/gradients.h"

#include "core/engine/cpu/instructions.h"
#include "core/engine/cpu/tasks.h"

#include <ATen/ops/_foreach_mul.h>
#include <ATen/ops/_foreach_norm.h>
#include <ATen/ops/_foreach_zero.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/tensor.h>

#include <numeric>

namespace luthier {
namespace {

/// In several short sums, which the processor takes together, and which lose no small term.
double sumOfSquares(std::span<const float> values)
{
    std::array<float, 32> sums{};
    for (; values.size() >= sums.size(); values = values.subspan(sums.size())) {
        for (size_t i = 0; i < sums.size(); ++i)
            sums[i] += values[i] * values[i];
    }
    return std::inner_product(values.begin(), values.end(), values.begin(),
                              std::accumulate(sums.begin(), sums.end(), 0.0));
}

} // namespace

void GradientSet::add(const at::Tensor &gradient)
{
    constexpr int64_t longest = 16384;
    for (int64_t first = 0; gradient.is_cpu() && first < gradient.numel(); first += longest)
        m_stretches.push_back({m_tensors.size(), std::span(gradient.data_ptr<float>() + first,
                                                           std::min(longest, gradient.numel() - first))});
    m_tensors.push_back(gradient);
}

void GradientSet::zero() const
{
    if (!device().is_cpu())
        return at::_foreach_zero_(m_tensors);
    cpu::forEachTask(std::ssize(m_stretches),
                     [this](int64_t task) { std::ranges::fill(m_stretches[task].values, 0.0F); });
}

void GradientSet::scale(const at::Tensor &factor) const
{
    if (!device().is_cpu())
        return at::_foreach_mul_(m_tensors, factor);
    const auto by = factor.item<float>();
    cpu::forEachTask(by == 1 ? 0 : std::ssize(m_stretches), [&](int64_t task) {
        const std::span<float> values = m_stretches[task].values;
        const cpu::Matrix row{values.data(), cpu::Format::Float, 1, std::ssize(values)};
        cpu::kernels().convert(row, by, nullptr, false, row);
    });
}

at::Tensor GradientSet::norms() const
{
    if (!device().is_cpu())
        return at::stack(at::_foreach_norm(m_tensors)).to(at::kDouble);
    std::vector<double> shares(m_stretches.size());
    cpu::forEachTask(std::ssize(shares), [&](int64_t task) { shares[task] = sumOfSquares(m_stretches[task].values); });
    std::vector<double> squares(m_tensors.size());
    for (size_t task = 0; task < shares.size(); ++task)
        squares[m_stretches[task].tensor] += shares[task];
    return at::tensor(squares, at::kDouble).sqrt_();
}

} // namespace luthier
