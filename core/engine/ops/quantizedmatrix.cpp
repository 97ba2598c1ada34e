#include "core/engine/ops/quantizedmatrix.h"

#include "core/engine/ops/nf4.h"
#include "core/engine/ops/views.h"
#include "core/model/computerules.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/tensor.h>

namespace luthier::ops {
namespace {

using cpu::Format;

/// The bytes of codes, and the scales, that so many rows take.
std::pair<int64_t, int64_t> sizesOf(QuantizedMatrix::Form form, int64_t rows, int64_t columns)
{
    const int64_t values = rows * columns;
    if (form.format == Format::Nf4) {
        const int64_t blocks = (values + Nf4Blocks::size - 1) / Nf4Blocks::size;
        return {blocks * Nf4Blocks::size / 2, blocks};
    }
    if (form.format == Format::Mxfp4)
        return {values / 2, values / mxfp4BlockWeights};
    return {values, form.format == Format::Int8 ? rows : rows * (((columns - 1) >> form.blockBits) + 1)};
}

QuantizedMatrix inInt8(const at::Tensor &matrix)
{
    const at::Tensor scales = matrix.amax(1, true).maximum(matrix.amin(1, true).neg()).clamp_min_(1e-30) / 127;
    const at::Tensor codes = matrix.new_empty(matrix.sizes(), at::kChar);
    // A few rows at a time, as a temporary of the matrix's size would leave a hole of that size in the heap.
    const int64_t rows = matrix.is_cpu() ? 16 : matrix.size(0);
    for (int64_t first = 0; first < matrix.size(0); first += rows)
        codes.slice(0, first, first + rows)
            .copy_((matrix.slice(0, first, first + rows) / scales.slice(0, first, first + rows)).round_());
    return {{Format::Int8}, matrix.size(0), matrix.size(1), codes.flatten().view(at::kByte), scales.flatten()};
}

} // namespace

QuantizedMatrix::Form QuantizedMatrix::Form::of(Quantization quantization)
{
    return {quantization == Quantization::Nf4 ? Format::Nf4 : Format::Int8};
}

QuantizedMatrix QuantizedMatrix::empty(Form form, int64_t rows, int64_t columns, at::Device device)
{
    const auto [bytes, scales] = sizesOf(form, rows, columns);
    const at::TensorOptions options(device);
    return {form, rows, columns, at::empty({bytes}, options.dtype(at::kByte)),
            at::empty({scales}, options.dtype(form.format == Format::Mxfp4 ? at::kByte : at::kFloat))};
}

QuantizedMatrix QuantizedMatrix::of(const at::Tensor &matrix, Quantization quantization)
{
    if (quantization == Quantization::Int8)
        return inInt8(matrix);
    const Nf4Blocks blocks = quantizeNf4(matrix);
    return {{Format::Nf4}, matrix.size(0), matrix.size(1), blocks.codes.flatten(), blocks.scales};
}

bool QuantizedMatrix::endsWithBlock(Form form, int64_t rows, int64_t columns)
{
    return form.format != Format::Nf4 || rows * columns % Nf4Blocks::size == 0;
}

QuantizedMatrix QuantizedMatrix::someRows(int64_t first, int64_t count) const
{
    if (!endsWithBlock(form, first, columns))
        throw std::logic_error("these rows share a block with those before them");
    const auto [bytesBefore, scalesBefore] = sizesOf(form, first, columns);
    const auto [ownBytes, ownScales] = sizesOf(form, count, columns);
    return {form, count, columns, codes.narrow(0, bytesBefore, ownBytes), scales.narrow(0, scalesBefore, ownScales)};
}

void QuantizedMatrix::copyFrom(const QuantizedMatrix &other) const
{
    codes.copy_(other.codes);
    scales.copy_(other.scales);
}

cpu::Matrix QuantizedMatrix::view() const
{
    cpu::Matrix matrix{.data = codes.data_ptr(), .format = form.format, .rows = rows, .columns = columns};
    matrix.blockBits = form.blockBits;
    if (form.format == Format::Mxfp4)
        matrix.exponents = scales.const_data_ptr<uint8_t>();
    else
        matrix.scales = scales.const_data_ptr<float>();
    return matrix;
}

at::Tensor QuantizedMatrix::expand(int64_t first, int64_t count, at::ScalarType type) const
{
    at::Tensor values = emptyLike(scales, {count, columns}, type);
    const cpu::RowKernels *kernels = rowKernelsFor(values);
    if (!kernels)
        return values.copy_(reference::expand(*this, first, count));
    forRows(values, [&, all = view()](RowRange part) {
        kernels->expand(all.someRows(first + part.first, part.count), part.of(values));
    });
    return values;
}

at::Tensor reference::expand(const QuantizedMatrix &matrix, int64_t first, int64_t count)
{
    const int64_t columns = matrix.columns;
    if (matrix.form.format == Format::Nf4) {
        const int64_t lead = first % Nf4Blocks::size;
        const QuantizedMatrix part = matrix.someRows(first - lead, lead + count);
        return dequantizeNf4({part.codes.view({-1, Nf4Blocks::size / 2}), part.scales})
            .flatten()
            .narrow(0, lead * columns, count * columns)
            .view({count, columns});
    }
    const auto [form, rows, width, codes, scales] = matrix.someRows(first, count);
    if (form.format == Format::Int8)
        return codes.view(at::kChar).view({rows, width}).to(at::kFloat).mul_(scales.unsqueeze(1));
    if (form.format == Format::Fp8) {
        const at::Tensor values = codes.view(at::kFloat8_e4m3fn).view({rows, width}).to(at::kFloat);
        const int64_t block = std::min(width, int64_t{1} << form.blockBits);
        return values.mul_(scales.view({rows, -1, 1}).expand({-1, -1, block}).flatten(1).narrow(1, 0, width));
    }
    const at::Tensor chosen = at::stack({codes.bitwise_and(15), codes.bitwise_right_shift(4)}, 1).flatten();
    const at::Tensor powers = scales.to(at::kInt).bitwise_left_shift(23).view(at::kFloat);
    return at::tensor(at::ArrayRef<float>(cpu::mxfp4Levels), powers.options())
        .index_select(0, chosen.to(at::kInt))
        .view({-1, mxfp4BlockWeights})
        .mul_(powers.unsqueeze(1))
        .view({rows, width});
}

} // namespace luthier::ops
