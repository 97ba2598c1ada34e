#pragma once

// For the .cpp files of fused ops only: this header is slow to read.
#include <ATen/TensorOperators.h>
#include <torch/csrc/autograd/custom_function.h>

namespace luthier::ops {

using Context = torch::autograd::AutogradContext;
using Gradients = torch::autograd::variable_list;

template <typename T>
struct Kept : torch::CustomClassHolder {
    T value;
};

/// Keeps an op's plain settings for its backward pass. Activations go through save_for_backward() instead, which
/// frees them on time and lets hooks move them.
template <typename T>
void keep(Context *context, T value)
{
    auto holder = c10::make_intrusive<Kept<T>>();
    holder->value = std::move(value);
    context->saved_data["settings"] = c10::IValue::make_capsule(std::move(holder));
}

template <typename T>
const T &kept(Context *context)
{
    return static_cast<const Kept<T> *>(context->saved_data["settings"].toCapsule().get())->value;
}

/// If `Op` made `x`: what computes it once more, by Op::again(), until that op's own backward pass.
template <typename Op>
std::function<at::Tensor()> remakeBy(const at::Tensor &x)
{
    auto *node = dynamic_cast<torch::autograd::CppNode<Op> *>(x.grad_fn().get());
    if (!node)
        return {};
    return [node] { return Op::again(&node->ctx_); };
}

} // namespace luthier::ops
