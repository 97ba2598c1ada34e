#include "core/engine/ops/compactweight.h"

#include "core/engine/ops/nf4.h"
#include "core/engine/ops/views.h"

#include <ATen/ops/cat.h>

namespace luthier::ops {

CompactMatrix compact(const at::Tensor &matrix, Quantization quantization)
{
    if (quantization != Quantization::None)
        return compact(QuantizedMatrix::of(matrix, quantization));
    return {
        matrix.size(0), matrix.size(1),
        [matrix](int64_t first, int64_t count, at::ScalarType type) { return matrix.narrow(0, first, count).to(type); },
        matrix.is_contiguous() ? std::optional(matrixOf(matrix)) : std::nullopt};
}

CompactMatrix compact(const QuantizedMatrix &matrix)
{
    return {matrix.rows, matrix.columns, std::bind_front(&QuantizedMatrix::expand, matrix), matrix.view()};
}

CompactWeight::CompactWeight(std::vector<CompactMatrix> parts, MatrixRoute route, int64_t slabElements)
    : Weight(route)
    , m_parts(std::move(parts))
{
    const int64_t slabRows = std::max<int64_t>(1, slabElements / m_parts[0].inputs / Nf4Blocks::size) * Nf4Blocks::size;
    int64_t offset = 0;
    for (size_t part = 0; part < m_parts.size(); offset += m_parts[part++].outputs) {
        for (int64_t row = 0; row < m_parts[part].outputs; row += slabRows)
            m_slabs.push_back({part, row, offset + row, std::min(slabRows, m_parts[part].outputs - row)});
    }
}

at::Tensor CompactWeight::expand(const Slab &slab, at::ScalarType type) const
{
    return m_parts[slab.part].expand(slab.firstInPart, slab.count, type);
}

std::vector<cpu::Matrix> CompactWeight::matrices() const
{
    std::vector<cpu::Matrix> all;
    for (const CompactMatrix &part : m_parts) {
        if (!part.stored)
            return {};
        all.push_back(*part.stored);
    }
    return all;
}

at::Tensor CompactWeight::multiplyByLibrary(const at::Tensor &x, Direction direction) const
{
    if (x.is_cuda()) {
        at::Tensor y = emptyLike(x, {x.size(0), direction == Direction::Forward ? outputs() : m_parts[0].inputs});
        multiplyInto(y, x.detach(), direction, false);
        return y;
    }
    if (direction == Direction::Back)
        return multiplyBack(x);
    if (m_slabs.size() == 1)
        return product(x, expand(m_slabs[0], x.scalar_type()), route());
    const at::Tensor y = x.new_empty({x.size(0), outputs()});
    for (const Slab &slab : m_slabs)
        y.narrow(1, slab.first, slab.count).copy_(product(x, expand(slab, x.scalar_type()), route()));
    return y;
}

void CompactWeight::addProduct(const at::Tensor &sum, const at::Tensor &x, Direction direction) const
{
    multiplyInto(sum, x, direction, true);
}

void CompactWeight::multiplyInto(const at::Tensor &sum, const at::Tensor &x, Direction direction, bool adds) const
{
    // A GPU's slabs are few, so rounding after each is what separate modules would do too.
    for (const Slab &slab : m_slabs) {
        const at::Tensor matrix = expand(slab, x.scalar_type());
        if (direction == Direction::Forward)
            sum.narrow(1, slab.first, slab.count).addmm_(x, matrix.t(), adds ? 1 : 0);
        else
            sum.addmm_(x.narrow(1, slab.first, slab.count), matrix, adds || slab.first > 0 ? 1 : 0);
    }
}

at::Tensor CompactWeight::multiplyBack(const at::Tensor &gradient) const
{
    at::Tensor sum; // in fp32: bf16 would round after every slab
    for (const Slab &slab : m_slabs) {
        const at::Tensor part =
            product(gradient.narrow(1, slab.first, slab.count), expand(slab, gradient.scalar_type()).t(), route());
        sum = sum.defined() ? sum.add_(part) : part.to(at::kFloat);
    }
    return sum.to(gradient.scalar_type());
}

at::Tensor CompactWeight::rows(int64_t first, int64_t count, at::ScalarType type) const
{
    std::vector<at::Tensor> pieces;
    for (const CompactMatrix &part : m_parts) {
        const int64_t start = std::max<int64_t>(first, 0);
        if (const int64_t end = std::min(first + count, part.outputs); start < end)
            pieces.push_back(part.expand(start, end - start, type));
        first -= part.outputs;
    }
    return pieces.size() == 1 ? pieces[0] : at::cat(pieces);
}

} // namespace luthier::ops
