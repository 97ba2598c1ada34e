#include "core/engine/optim/adamw.h"

#include "core/engine/gpu/module.h"
#include "core/engine/ops/gpupaths.h"

#include <ATen/DeviceAccelerator.h>
#include <ATen/core/grad_mode.h>
#include <ATen/ops/full.h>
#include <ATen/ops/zeros.h>

namespace luthier {
namespace {

/// Undefined if the system will not pin so much.
at::Tensor pinnedZeros(const gpu::Module &module, at::IntArrayRef shape, at::ScalarType type)
{
    const std::shared_ptr<void> memory = module.allocatePinned(c10::multiply_integers(shape) * c10::elementSize(type));
    return memory ? at::from_blob(memory.get(), shape, [memory](void *) {}, type).zero_() : at::Tensor();
}

} // namespace

AdamW::AdamW(const std::vector<Parameter> &parameters, const Options &options)
    : m_groups{{options.weightDecay}, {0}}
{
    constexpr int64_t fewestForBytes = 4096;
    const at::Device device = parameters.at(0).value.device();
    bool usesKernel = (options.eightBit || options.onHost) && AdamRunTable::worksOn(device);
    const auto zeros = [&](at::IntArrayRef shape, at::ScalarType type) {
        if (usesKernel && options.onHost) {
            if (at::Tensor pinned = pinnedZeros(*ops::gpuPathsOn(device).module, shape, type); pinned.defined())
                return pinned;
            usesKernel = false;
            gpu::addNotice(tr("The system does not pin enough memory for the optimizer, so offloading it is slower."));
        }
        return at::zeros(shape, at::TensorOptions(options.onHost ? at::kCPU : device).dtype(type));
    };
    for (const Parameter &parameter : parameters) {
        const at::Tensor value = parameter.value.detach();
        // Autograd adds into this tensor from now on, and an expert that got no token has a gradient of zero.
        const at::Tensor gradient = value.new_zeros(value.sizes());
        m_gradients.add(gradient);
        parameter.value.mutable_grad() = gradient;
        AdamGroup &group = m_groups[value.dim() > 1 ? 0 : 1];

        if (options.eightBit && value.numel() / parameter.slices >= fewestForBytes) {
            int64_t row = 0;
            for (const auto &[name, rows] : parameter.parts) {
                const at::Tensor part = value.narrow(0, row, rows).flatten();
                const ByteMoments bytes = ByteMoments::zeros(part.numel(), zeros);
                m_runs.push_back({group.weightDecay, part, gradient.narrow(0, row, rows).flatten(), {}, bytes});
                m_state.insert(m_state.end(),
                               {{name + ".moment_codes", bytes.codes}, {name + ".moment_scales", bytes.scales}});
                row += rows;
            }
            continue;
        }

        const at::Tensor moments = zeros({2, value.numel()}, at::kFloat);
        for (const auto &[index, suffix] : {std::pair{0, ".exp_avg"}, {1, ".exp_avg_sq"}}) {
            for (const auto &[name, view] : parameter.split(moments[index].view_as(value)))
                m_state.emplace_back(name + suffix, view);
        }
        if (options.onHost) {
            m_runs.push_back({group.weightDecay, value.flatten(), gradient.flatten(), moments});
            continue;
        }
        group.values.push_back(value);
        group.gradients.push_back(gradient);
        group.means.push_back(moments[0].view_as(value));
        group.squares.push_back(moments[1].view_as(value));
    }
    std::erase_if(m_groups, [](const AdamGroup &group) { return group.values.empty(); });
    if (usesKernel && !m_runs.empty())
        m_table.emplace(m_runs);
}

const NamedTensors &AdamW::state() const
{
    if (m_table) // the kernel may still be writing to the host's memory
        at::accelerator::synchronizeDevice(m_gradients.device().index());
    return m_state;
}

void AdamW::zeroGradients()
{
    m_gradients.zero();
}

void AdamW::scaleGradients(double factor)
{
    m_gradients.scale(at::full({}, factor, at::TensorOptions(m_gradients.device())));
}

at::Tensor AdamW::clipGradients(double maxNorm, const std::function<at::Tensor(const at::Tensor &)> &widen)
{
    const at::Tensor all = m_gradients.norms();
    const at::Tensor norm = (widen ? widen(all) : all).norm().to(at::kFloat);
    if (maxNorm > 0)
        m_gradients.scale(norm.add(1e-6).reciprocal_().mul_(maxNorm).clamp_max_(1));
    return norm;
}

void AdamW::update(int64_t step, double learningRate)
{
    const at::NoGradGuard noGradients;
    for (const AdamGroup &group : m_groups)
        group.update(step, learningRate);
    if (m_table)
        return m_table->update(step, learningRate);
    for (const AdamRun &run : m_runs)
        run.update(step, learningRate);
}

} // namespace luthier
