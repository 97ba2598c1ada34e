#include "core/engine/ops/weight.h"

#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/mm.h>

namespace luthier::ops {

PlainWeight::PlainWeight(at::Tensor value, MatrixRoute route)
    : m_value(std::move(value))
    , m_route(route)
{
}

at::Tensor PlainWeight::multiply(const at::Tensor &x) const
{
    return product(x, m_value.detach().to(x.scalar_type()), m_route);
}

at::Tensor PlainWeight::multiplyBack(const at::Tensor &gradient) const
{
    return product(gradient, m_value.detach().to(gradient.scalar_type()).t(), m_route);
}

at::Tensor PlainWeight::trainable() const
{
    return m_value.requires_grad() ? m_value : at::Tensor();
}

at::Tensor PlainWeight::rows(int64_t first, int64_t count, at::ScalarType type) const
{
    return m_value.detach().narrow(0, first, count).to(type);
}

at::Tensor product(const at::Tensor &x, const at::Tensor &matrix, MatrixRoute route)
{
    // at::mm already sends bf16 to oneDNN on the CPUs that gain from it.
    if (route == MatrixRoute::Blas || !x.is_cpu() || x.scalar_type() != at::kFloat)
        return at::mm(x.detach(), matrix.t());

    // This operator has no C++ function, only its entry in the dispatcher.
    static const auto linear = c10::Dispatcher::singleton().findSchemaOrThrow("mkldnn::_linear_pointwise", "");
    const at::AutoDispatchBelowADInplaceOrView noGraph;
    std::vector<c10::IValue> stack{x, matrix, c10::IValue(), "none", c10::List<std::optional<at::Scalar>>(), ""};
    linear.callBoxed(stack);
    return stack[0].toTensor();
}

} // namespace luthier::ops
