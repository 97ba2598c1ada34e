#include "core/engine/ops/weight.h"

#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/mm.h>

namespace luthier::ops {

bool isBuiltin(MatrixRoute route, const at::Tensor &x)
{
    return (route == MatrixRoute::Builtin || route == MatrixRoute::Integers) && suitsCpuKernels(x);
}

std::vector<cpu::Matrix> Weight::matrices(RowRange own) const
{
    std::vector<cpu::Matrix> pieces;
    for (const cpu::Matrix &matrix : matrices()) {
        const int64_t start = std::max<int64_t>(own.first, 0);
        if (const int64_t end = std::min(own.first + own.count, matrix.rows); start < end)
            pieces.push_back(matrix.someRows(start, end - start));
        own.first -= matrix.rows;
    }
    return pieces;
}

cpu::Product Weight::builtinProduct(const at::Tensor &x, Direction direction) const
{
    return builtinProduct(x, direction, {0, outputs()});
}

cpu::Product Weight::builtinProduct(const at::Tensor &x, Direction direction, RowRange own) const
{
    cpu::Product product;
    if (!isBuiltin(m_route, x))
        return product;
    const cpu::Matrix left = matrixOf(x);
    int64_t first = 0;
    for (const cpu::Matrix &matrix : matrices(own)) {
        const bool inIntegers = m_route == MatrixRoute::Integers && matrix.format == cpu::Format::Int8;
        if (direction == Direction::Forward)
            product.terms.push_back({left, matrix, cpu::RowsAre::Outputs, first, inIntegers});
        else
            product.terms.push_back(
                {left.someColumns(first, matrix.rows), matrix, cpu::RowsAre::Inputs, 0, inIntegers});
        first += matrix.rows;
    }
    return product;
}

at::Tensor Weight::multiply(const at::Tensor &x, Direction direction) const
{
    const at::Tensor dense = withDenseRows(x);
    cpu::Product product = builtinProduct(dense, direction);
    if (product.terms.empty())
        return multiplyByLibrary(dense, direction);
    at::Tensor y = resultFor(product, x);
    cpu::compute(product);
    return y;
}

at::Tensor Weight::multiply(const at::Tensor &x, Direction direction, RowRange own) const
{
    const at::Tensor dense = withDenseRows(x);
    cpu::Product builtin = builtinProduct(dense, direction, own);
    if (builtin.terms.empty()) {
        const at::Tensor matrix = rows(own.first, own.count, x.scalar_type());
        return product(dense, direction == Direction::Forward ? matrix : matrix.t(), m_route);
    }
    at::Tensor y = resultFor(builtin, x);
    cpu::compute(builtin);
    return y;
}

at::Tensor resultFor(cpu::Product &product, const at::Tensor &like, std::optional<at::ScalarType> type)
{
    int64_t outputs = 0;
    for (const cpu::Term &term : product.terms)
        outputs = std::max(outputs, term.firstOutput + term.outputs());
    at::Tensor result = emptyLike(like, {product.terms.at(0).left.rows, outputs}, type);
    product.result = matrixOf(result);
    return result;
}

at::Tensor heldGradient(const at::Tensor &weight)
{
    return weight.grad().defined() && weight.grad().is_contiguous() ? weight.grad()
                                                                    : weight.new_zeros(weight.sizes(), at::kFloat);
}

void addWeightGradient(const at::Tensor &dy, const at::Tensor &x, bool builtin, const at::Tensor &sum)
{
    if (builtin) {
        const at::Tensor left = transposed(dy);
        cpu::compute(
            {.result = matrixOf(sum), .terms = {{matrixOf(left), matrixOf(x), cpu::RowsAre::Inputs}}, .adds = true});
    } else if (x.scalar_type() == at::kFloat) {
        sum.addmm_(dy.t(), x);
    } else {
        sum.add_(at::mm(dy.t(), x));
    }
}

at::Tensor unheldGradient(const at::Tensor &weight, const at::Tensor &sum)
{
    return sum.is_same(weight.grad()) ? at::Tensor() : sum;
}

PlainWeight::PlainWeight(at::Tensor value, MatrixRoute route)
    : Weight(route)
    , m_value(std::move(value))
{
}

at::Tensor PlainWeight::multiplyByLibrary(const at::Tensor &x, Direction direction) const
{
    const at::Tensor matrix = m_value.detach().to(x.scalar_type());
    return product(x, direction == Direction::Forward ? matrix : matrix.t(), route());
}

void PlainWeight::addProduct(const at::Tensor &sum, const at::Tensor &x, Direction direction) const
{
    const at::Tensor matrix = m_value.detach().to(x.scalar_type());
    sum.addmm_(x, direction == Direction::Forward ? matrix.t() : matrix);
}

std::vector<cpu::Matrix> PlainWeight::matrices() const
{
    if (m_value.stride(1) != 1) // sharding has taken its values away
        return {};
    return {matrixOf(m_value)};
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
    if (isBuiltin(route, x) && matrix.stride(1) == 1)
        return PlainWeight(matrix.detach(), route).multiply(x);
    // at::mm already sends bf16 to oneDNN on the CPUs that gain from it.
    if (route != MatrixRoute::OneDnn || !x.is_cpu() || x.scalar_type() != at::kFloat)
        return at::mm(x.detach(), matrix.t());

    // This operator has no C++ function, only its entry in the dispatcher.
    static const auto linear = c10::Dispatcher::singleton().findSchemaOrThrow("mkldnn::_linear_pointwise", "");
    const at::AutoDispatchBelowADInplaceOrView noGraph;
    std::vector<c10::IValue> stack{x, matrix, c10::IValue(), "none", c10::List<std::optional<at::Scalar>>(), ""};
    linear.callBoxed(stack);
    return stack[0].toTensor();
}

} // namespace luthier::ops
