// LibTorch for the CPU leaves its CUDA dispatch key empty. Here every op under that key runs its CPU kernel.

#include "tests/gpu/fake/activity.h"
#include "tests/gpu/fake/memory.h"

#include <ATen/ATen.h>
#include <ATen/EmptyTensor.h>
#include <ATen/ops/_reshape_alias_native.h>
#include <ATen/ops/as_strided_native.h>
#include <ATen/ops/unfold_native.h>
#include <ATen/ops/view_native.h>
#include <torch/library.h>

namespace luthier::fake {
namespace {

using torch::jit::Stack;

Stack mapped(const Stack &values, const std::function<at::Tensor(const at::Tensor &)> &change)
{
    Stack result;
    for (const c10::IValue &value : values) {
        if (value.isTensor()) {
            result.emplace_back(change(value.toTensor()));
        } else if (value.isTensorList()) {
            std::vector<at::Tensor> list = value.toTensorVector();
            std::ranges::transform(list, list.begin(), change);
            result.emplace_back(list);
        } else {
            result.push_back(value.isDevice() ? c10::IValue(at::Device(at::kCPU)) : value);
        }
    }
    return result;
}

// NOLINTBEGIN(bugprone-return-const-ref-from-parameter): the signature is that of resize_
const at::Tensor &regrow(const at::Tensor &x, at::IntArrayRef sizes, std::optional<at::MemoryFormat>)
{
    if (x.sizes() == sizes)
        return x;
    x.unsafeGetTensorImpl()->set_sizes_contiguous(sizes);
    if (const size_t bytes = (x.storage_offset() + x.numel()) * x.itemsize(); bytes > x.storage().nbytes()) {
        x.storage().set_data_ptr_noswap(deviceAllocator().allocate(bytes));
        x.storage().set_nbytes(bytes);
    }
    return x;
}
// NOLINTEND(bugprone-return-const-ref-from-parameter)

at::Tensor copiedToDevice(const at::Tensor &x)
{
    if (!x.defined())
        return x;
    const at::Tensor dense = x.is_non_overlapping_and_dense() ? x : x.contiguous();
    at::Tensor copy = emptyOnDevice(dense.sizes(), dense.strides(), dense.scalar_type());
    onHost(copy).copy_(dense);
    return copy;
}

/// What CUDA's kernel does that the CPU's does not.
void applyRulesOfCuda(const std::string &name, const Stack &arguments)
{
    mapped(arguments, [&](const at::Tensor &x) {
        TORCH_CHECK(!x.defined() || x.is_cuda() || x.dim() == 0, "fake GPU: ", name, " got tensors of two devices");
        return x;
    });
    const bool groupsWithoutWaiting = name == "_grouped_mm" && arguments[0].toTensor().scalar_type() == at::kBFloat16
                                      && (capability() / 10 == 9 || capability() / 10 == 10);
    for (const char *sized : {"_local_scalar_dense", "equal", "bincount", "nonzero", "masked_select", "_grouped_mm"}) {
        if (name == sized && !groupsWithoutWaiting)
            await(name);
    }
    if (name == "cumsum" && arguments[0].toTensor().is_floating_point())
        at::globalContext().alertNotDeterministic("cumsum_cuda_kernel");
    if (name == "mm" || name == "addmm" || name == "bmm")
        TORCH_CHECK(capability() >= 80 || arguments[1].toTensor().scalar_type() != at::kBFloat16,
                    "CUDA error: CUBLAS_STATUS_NOT_SUPPORTED");
}

/// Replaces the arguments by the results.
void callOnHost(const c10::OperatorHandle &op, Stack &values)
{
    const Stack given = values;
    const Stack arguments = mapped(given, onHost);
    op.callBoxed(values = arguments);
    const c10::FunctionSchema &schema = op.schema();
    const Stack results = std::exchange(values, {});
    for (size_t index = 0; index < results.size(); ++index) {
        const c10::AliasInfo *alias = schema.returns()[index].alias_info();
        if (!alias) {
            values.push_back(mapped({results[index]}, copiedToDevice)[0]);
            continue;
        }
        TORCH_CHECK(alias->isWrite(), "fake GPU: it lacks the view ", schema.name());
        const auto isSame = [&](const c10::Argument &one) { return one.alias_info() && *one.alias_info() == *alias; };
        const auto place = std::ranges::find_if(schema.arguments(), isSame) - schema.arguments().begin();
        if (const at::Tensor &written = arguments[place].toTensor(); written.sizes() != given[place].toTensor().sizes())
            onHost(regrow(given[place].toTensor(), written.sizes(), {})).copy_(written);
        values.push_back(given[place]);
    }
}

void anyOperator(const c10::OperatorHandle &op, Stack *stack)
{
    const std::string name = op.schema().name().substr(std::strlen("aten::"));
    const Stack arguments = torch::jit::pop(*stack, op.schema().arguments().size());
    applyRulesOfCuda(name, arguments);
    Stack results = arguments;
    const auto forReplay = [&]() -> Work {
        return [op, inputs = mapped(arguments, unowned), outputs = mapped(results, unowned)] {
            Stack values = inputs;
            callOnHost(op, values);
            for (size_t index = 0; index < values.size(); ++index) {
                if (values[index].isTensor() && !op.schema().returns()[index].alias_info())
                    onHost(outputs[index].toTensor()).copy_(onHost(values[index].toTensor()));
            }
        };
    };
    launch(name, [&] { callOnHost(op, results); }, forReplay);
    stack->insert(stack->end(), results.begin(), results.end());
}

at::Tensor &copy(at::Tensor &to, const at::Tensor &from, bool isAsynchronous)
{
    if (to.numel() == 0)
        return to;
    const at::Tensor &hostSide = to.is_cuda() ? from : to;
    const char *name = hostSide.is_cuda() ? "copy" : to.is_cuda() ? "copy_to_device" : "copy_to_host";
    if (!hostSide.is_cuda() && !(isAsynchronous && isPinned(hostSide.const_data_ptr())))
        await(name);
    const auto between = [](const at::Tensor &target, const at::Tensor &source) -> Work {
        return [target, source] { onHost(target).copy_(onHost(source)); };
    };
    launch(name, between(to, from), [&] {
        TORCH_CHECK(hostSide.is_cuda(), "fake GPU: a graph would keep the address of a tensor of the host");
        return between(unowned(to), unowned(from));
    });
    return to;
}

using MaybeType = std::optional<at::ScalarType>;
using MaybeLayout = std::optional<at::Layout>;
using MaybeDevice = std::optional<at::Device>;

at::Tensor empty(at::IntArrayRef sizes, MaybeType type, MaybeLayout, MaybeDevice, std::optional<bool>,
                 std::optional<at::MemoryFormat> format)
{
    return at::detail::empty_generic(sizes, &deviceAllocator(), c10::DispatchKeySet(c10::DispatchKey::CUDA),
                                     type.value_or(at::kFloat), format);
}

at::Tensor emptyStrided(at::IntArrayRef sizes, at::IntArrayRef strides, MaybeType type, MaybeLayout, MaybeDevice,
                        std::optional<bool>)
{
    return emptyOnDevice(sizes, strides, type.value_or(at::kFloat));
}

TORCH_LIBRARY_IMPL(_, CUDA, library)
{
    library.fallback(torch::CppFunction::makeFromBoxedFunction<anyOperator>());
}

TORCH_LIBRARY_IMPL(aten, CUDA, library)
{
    library.impl("empty.memory_format", empty);
    library.impl("empty_strided", emptyStrided);
    library.impl("resize_", regrow);
    library.impl("copy_", copy);
    library.impl("as_strided", at::native::as_strided_tensorimpl);
    library.impl("view", static_cast<at::Tensor (*)(const at::Tensor &, at::IntArrayRef)>(at::native::view));
    library.impl("_reshape_alias", at::native::_reshape_alias);
    library.impl("unfold", at::native::unfold);
    // CUDA has one kernel for each of these, where LibTorch would otherwise take them apart.
    for (const char *name : {"_foreach_zero_", "_foreach_mul_.Scalar", "_foreach_mul_.Tensor", "_foreach_norm.Scalar",
                             "native_layer_norm", "_grouped_mm"})
        library.impl(name, torch::CppFunction::makeFromBoxedFunction<anyOperator>());
}

} // namespace
} // namespace luthier::fake
