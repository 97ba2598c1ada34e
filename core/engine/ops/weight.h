#pragma once

#include "core/engine/cpu/product.h"
#include "core/engine/ops/views.h"

#include <ATen/core/Tensor.h>
#include <memory>

namespace luthier::ops {

/// What multiplies by a weight on a CPU. They differ in speed, and in rounding.
enum class MatrixRoute {
    Blas,
    OneDnn,
    Builtin,
    Integers, ///< Builtin, which for int8 weights rounds the activations to integers
};

bool isBuiltin(MatrixRoute route, const at::Tensor &x);

enum class Direction { Forward, Back };

/// A matrix of [outputs, inputs], however it is held: plain, quantised or sharded. Its products take part in no
/// autograd graph; the fused ops that call them do that.
class Weight
{
public:
    virtual ~Weight() = default;

    /// x [tokens, inputs] to [tokens, outputs], or back, in x's number type.
    at::Tensor multiply(const at::Tensor &x, Direction direction = Direction::Forward) const;
    /// The same as a product that further terms can join, with its result still to be named. It has no terms if
    /// a library does this weight's products.
    cpu::Product builtinProduct(const at::Tensor &x, Direction direction) const;
    /// Both, for the matrix that some of the outputs make, as one expert's do in a stack.
    at::Tensor multiply(const at::Tensor &x, Direction direction, RowRange own) const;
    cpu::Product builtinProduct(const at::Tensor &x, Direction direction, RowRange own) const;
    /// Stacked, they are those outputs as they lie in the device's memory. There are none if they do not.
    std::vector<cpu::Matrix> matrices(RowRange own) const;
    /// Adds multiply() to `sum`, on a GPU within the product itself.
    virtual void addProduct(const at::Tensor &sum, const at::Tensor &x, Direction direction) const
    {
        sum.add_(multiply(x, direction));
    }
    virtual int64_t outputs() const = 0;
    /// The tensor that receives this weight's gradient, or an undefined one if it is frozen.
    virtual at::Tensor trainable() const = 0;
    /// Of a gradient by all outputs, the columns of those that trainable() has.
    virtual at::Tensor trainedOutputs(const at::Tensor &dy) const { return dy; }
    /// The values of some outputs, [count, inputs]. It may be a view of the weight itself.
    virtual at::Tensor rows(int64_t first, int64_t count, at::ScalarType type) const = 0;

protected:
    explicit Weight(MatrixRoute route)
        : m_route(route)
    {
    }
    MatrixRoute route() const { return m_route; }

private:
    virtual at::Tensor multiplyByLibrary(const at::Tensor &x, Direction direction) const = 0;
    /// Stacked, they are the weight. There are none if it is not in memory.
    virtual std::vector<cpu::Matrix> matrices() const = 0;

    MatrixRoute m_route;
};

/// An ordinary tensor. A trainable one is fp32 and is rounded to the activations' type at each
/// use, so no update is ever lost and no copy can go stale.
class PlainWeight : public Weight
{
public:
    PlainWeight(at::Tensor value, MatrixRoute route);

    void addProduct(const at::Tensor &sum, const at::Tensor &x, Direction direction) const override;
    int64_t outputs() const override { return m_value.size(0); }
    at::Tensor trainable() const override;
    at::Tensor rows(int64_t first, int64_t count, at::ScalarType type) const override;

private:
    at::Tensor multiplyByLibrary(const at::Tensor &x, Direction direction) const override;
    std::vector<cpu::Matrix> matrices() const override;

    at::Tensor m_value;
};

using WeightPointer = std::shared_ptr<const Weight>;

/// Makes a tensor for the product's result, without computing it.
at::Tensor resultFor(cpu::Product &product, const at::Tensor &like, std::optional<at::ScalarType> type = {});

/// The fp32 gradient that the weight holds, or else zeros. Adding to it saves autograd a pass. Give autograd
/// unheldGradient() at the end.
at::Tensor heldGradient(const at::Tensor &weight);
/// Adds dyᵀ · x, which is a weight's gradient, to `sum`.
void addWeightGradient(const at::Tensor &dy, const at::Tensor &x, bool builtin, const at::Tensor &sum);
at::Tensor unheldGradient(const at::Tensor &weight, const at::Tensor &sum);

/// x · matrixᵀ for two tensors of one type, outside any autograd graph.
at::Tensor product(const at::Tensor &x, const at::Tensor &matrix, MatrixRoute route);

} // namespace luthier::ops
