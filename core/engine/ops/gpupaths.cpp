#include "core/engine/ops/gpupaths.h"

#include "core/base/cudasupport.h"
#include "core/engine/gpu/card.h"
#include "core/engine/ops/gputrials.h"
#include "core/model/computerules.h"

#include <c10/core/InferenceMode.h>
#include <c10/util/ScopeExit.h>

namespace luthier::ops {
namespace {

GpuPaths paths;

} // namespace

bool GpuPaths::flashTakes(const at::Tensor &queries) const
{
    const int64_t size = queries.size(2);
    return queries.scalar_type() != at::kFloat && size <= largestFlashHead && suitsFlashAttention(size);
}

const GpuPaths &gpuPathsOn(at::Device device)
{
    static const GpuPaths none;
    return device.is_cuda() ? paths : none;
}

const gpu::Kernels *gpuKernelsFor(const at::Tensor &x)
{
    return x.is_cuda() && paths.module ? &paths.module->kernels : nullptr;
}

void tryGpuPaths(const at::TensorOptions &activations, const gpu::Module *module)
{
    // A path is on during its trial, as the trial goes through the ordinary ops.
    const auto keepIf = [&]<typename T>(T &path, T value, const Message &what, const std::function<bool()> &agrees) {
        const T before = std::exchange(path, value);
        auto undoing = c10::make_scope_exit([&] { path = before; });
        if (gpu::passesTrial(what, agrees))
            undoing.release();
    };
    const c10::InferenceMode withAutograd(false);
    const int capability = gpu::computeCapability();
    paths = {};
    if (module)
        keepIf(paths.module, module, tr("Luthier's own kernels"), [&] { return kernelsAgree(activations); });
    if (paths.module)
        keepIf(paths.bandedAttention, true, tr("attention by batched products"),
               [&] { return attentionAgrees(activations, 24, 2, true); });
    if (paths.module) {
        keepIf(paths.convolutions, true, tr("the kernels of convolutions"),
               [&] { return convolutionsAgree(activations); });
        keepIf(paths.recurrence, true, tr("the kernels of recurrent layers"),
               [&] { return recurrenceAgrees(activations); });
    }
    for (const int64_t size : {192, 256}) {
        const bool isWanted = activations.dtype() != at::kFloat && (size == 192 || paths.largestFlashHead > 0);
        if (isWanted && capability >= oldestCapabilityWithBf16)
            keepIf(paths.largestFlashHead, size, tr("flash attention"),
                   [&] { return attentionAgrees(activations, size == 192 ? 64 : size, 0, false); });
    }
    if (paths.largestFlashHead > 0)
        keepIf(paths.flashWithSinks, true, tr("flash attention with sinks"),
               [&] { return attentionAgrees(activations, 64, 0, true); });
    if (paths.module)
        keepIf(paths.groupKernels, true, tr("Luthier's kernels for experts"),
               [&] { return expertsAgree(activations, true); });
    // On other cards, ATen's grouped product is a loop that waits for the device.
    if (paths.groupKernels && activations.dtype() == at::kBFloat16 && (capability / 10 == 9 || capability / 10 == 10))
        keepIf(paths.groupedProducts, true, tr("grouped products"), [&] { return expertsAgree(activations, false); });
}

} // namespace luthier::ops
