#pragma once

#include "core/engine/ops/quantizedmatrix.h"
#include "core/engine/ops/weight.h"

#include <functional>
#include <vector>

namespace luthier::ops {

/// One module's matrix in less memory than the arithmetic needs.
struct CompactMatrix {
    int64_t outputs;
    int64_t inputs;
    /// Gives [count, inputs] in the asked type.
    std::function<at::Tensor(int64_t first, int64_t count, at::ScalarType type)> expand;
    /// The same values as they lie in memory, which `expand` keeps alive.
    std::optional<cpu::Matrix> stored;
};

/// NF4 in blocks of 64, or int8 with one scale for each output. With no quantisation, it keeps `matrix` as it is.
CompactMatrix compact(const at::Tensor &matrix, Quantization quantization);
CompactMatrix compact(const QuantizedMatrix &matrix);

/// Frozen matrices, stacked. A product expands a few rows at a time, so the whole never exists in full precision.
class CompactWeight : public Weight
{
public:
    CompactWeight(std::vector<CompactMatrix> parts, MatrixRoute route, int64_t slabElements);

    void addProduct(const at::Tensor &sum, const at::Tensor &x, Direction direction) const override;
    int64_t outputs() const override { return m_slabs.back().first + m_slabs.back().count; }
    at::Tensor trainable() const override { return {}; }
    at::Tensor rows(int64_t first, int64_t count, at::ScalarType type) const override;

private:
    struct Slab {
        size_t part;
        int64_t firstInPart;
        int64_t first;
        int64_t count;
    };

    at::Tensor multiplyByLibrary(const at::Tensor &x, Direction direction) const override;
    /// Without `adds`, it ignores what `sum` held.
    void multiplyInto(const at::Tensor &sum, const at::Tensor &x, Direction direction, bool adds) const;
    at::Tensor multiplyBack(const at::Tensor &gradient) const;
    std::vector<cpu::Matrix> matrices() const override;
    at::Tensor expand(const Slab &slab, at::ScalarType type) const;

    std::vector<CompactMatrix> m_parts;
    std::vector<Slab> m_slabs;
};

} // namespace luthier::ops
