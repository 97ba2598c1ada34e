#pragma once

#include <ATen/core/Tensor.h>
#include <memory>

namespace luthier::ops {

/// Which library multiplies by a weight on a CPU. They differ in speed, and in rounding.
enum class MatrixRoute { Blas, OneDnn };

/// A matrix of [outputs, inputs], however it is held: plain, quantised or sharded. Its products take part in no
/// autograd graph; the fused ops that call them do that.
class Weight
{
public:
    virtual ~Weight() = default;

    /// x [tokens, inputs] to [tokens, outputs], in x's number type.
    virtual at::Tensor multiply(const at::Tensor &x) const = 0;
    /// The way back: [tokens, outputs] to [tokens, inputs].
    virtual at::Tensor multiplyBack(const at::Tensor &gradient) const = 0;
    /// The tensor that receives this weight's gradient, or an undefined one if it is frozen.
    virtual at::Tensor trainable() const = 0;
    /// The values of some outputs, [count, inputs]. It may be a view of the weight itself.
    virtual at::Tensor rows(int64_t first, int64_t count, at::ScalarType type) const = 0;
};

/// An ordinary tensor. A trainable one is fp32 and is rounded to the activations' type at each use, so no update
/// is ever lost and no copy can go stale.
class PlainWeight : public Weight
{
public:
    PlainWeight(at::Tensor value, MatrixRoute route);

    at::Tensor multiply(const at::Tensor &x) const override;
    at::Tensor multiplyBack(const at::Tensor &gradient) const override;
    at::Tensor trainable() const override;
    at::Tensor rows(int64_t first, int64_t count, at::ScalarType type) const override;

private:
    at::Tensor m_value;
    MatrixRoute m_route;
};

using WeightPointer = std::shared_ptr<const Weight>;

/// x · matrixᵀ, outside any autograd graph.
at::Tensor product(const at::Tensor &x, const at::Tensor &matrix, MatrixRoute route);

} // namespace luthier::ops
