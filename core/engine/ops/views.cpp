#include "core/engine/ops/views.h"

#include "core/engine/cpu/instructions.h"
#include "core/engine/cpu/tasks.h"
#include "core/engine/ops/gpupaths.h"

#include <ATen/EmptyTensor.h>

namespace luthier::ops {
namespace {

bool hasDenseRows(const at::Tensor &x)
{
    int64_t expected = 1;
    for (int64_t dimension = x.dim() - 1; dimension > 0; expected *= x.size(dimension--)) {
        if (x.size(dimension) > 1 && x.stride(dimension) != expected)
            return x.numel() == 0;
    }
    return true;
}

cpu::Format formatOf(at::ScalarType type)
{
    switch (type) {
    case at::kFloat:
        return cpu::Format::Float;
    case at::kBFloat16:
        return cpu::Format::Bf16;
    case at::kHalf:
        return cpu::Format::Half;
    case at::kChar:
        return cpu::Format::Int8;
    default:
        throw std::logic_error("no kernel reads this number type");
    }
}

} // namespace

bool suitsCpuKernels(const at::Tensor &x)
{
    return x.is_cpu() && (x.scalar_type() == at::kFloat || x.scalar_type() == at::kBFloat16) && cpu::kernelsAreOn();
}

const cpu::RowKernels *rowKernelsFor(const at::Tensor &x)
{
    if (const gpu::Kernels *kernels = gpuKernelsFor(x))
        return &kernels->rows;
    return suitsCpuKernels(x) ? &cpu::kernels().rows : nullptr;
}

const cpu::MixerKernels *mixerKernelsFor(const at::Tensor &x)
{
    if (gpuPathsOn(x.device()).convolutions)
        return &gpuKernelsFor(x)->mixers;
    return suitsCpuKernels(x) ? &cpu::kernels().mixers : nullptr;
}

at::Tensor withDenseRows(const at::Tensor &x)
{
    return hasDenseRows(x) ? x : x.contiguous();
}

cpu::Matrix matrixOf(const at::Tensor &x)
{
    if (!hasDenseRows(x))
        throw std::logic_error("a kernel was given rows that are not dense");
    return {const_cast<void *>(x.const_data_ptr()), formatOf(x.scalar_type()), x.size(0),
            c10::multiply_integers(x.sizes().slice(1)), x.stride(0)};
}

at::Tensor emptyLike(const at::Tensor &like, at::IntArrayRef shape, std::optional<at::ScalarType> type)
{
    if (like.is_cpu()) // the dispatcher would take longer than a decoding step's small ops
        return at::detail::empty_cpu(shape, type.value_or(like.scalar_type()));
    return at::empty(shape, like.options().dtype(type.value_or(like.scalar_type())));
}

at::Tensor sendTo(at::Device device, const at::Tensor &x)
{
    return device.is_cpu() ? x : x.pin_memory().to(x.options().device(device), true);
}

at::Tensor emptyShares(const at::Tensor &x, int64_t size)
{
    constexpr int64_t enoughToFillAGpu = int64_t{1} << 21;
    return emptyLike(x, {std::min(x.numel() / size, enoughToFillAGpu / size + 1), size}, at::kFloat);
}

at::Tensor transposed(const at::Tensor &x)
{
    constexpr int64_t columnsPerTask = 64;
    const cpu::Matrix from = matrixOf(x);
    at::Tensor result = emptyLike(x, {from.columns, from.rows});
    cpu::forEachTask((from.columns + columnsPerTask - 1) / columnsPerTask, [&, to = matrixOf(result)](int64_t task) {
        const int64_t first = task * columnsPerTask;
        const int64_t count = std::min(columnsPerTask, from.columns - first);
        cpu::kernels().transpose(from.someColumns(first, count), to.someRows(first, count));
    });
    return result;
}

void forRows(const at::Tensor &x, c10::function_ref<void(RowRange)> work)
{
    if (x.is_cpu())
        cpu::forEachRows(x.size(0), matrixOf(x).columns, [&](int64_t first, int64_t count) { work({first, count}); });
    else if (x.numel() > 0)
        work({0, x.size(0)});
}

} // namespace luthier::ops
