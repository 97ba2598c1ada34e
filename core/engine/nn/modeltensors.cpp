#include "core/engine/nn/modeltensors.h"

#include "core/base/units.h"
#include "core/engine/nn/parameter.h"
#include "core/model/computerules.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>
#include <bit>

namespace luthier {
namespace {

using StoredFormat = StoredQuantization::Format;

/// Copies numbers that lie in a mapped file, and gives back the memory that reading them took.
void copyMapped(std::string_view bytes, at::ScalarType type, const Shape &shape, const Shape &strides,
                const at::Tensor &target)
{
    // A large table goes in halves, or it would be in memory twice.
    if (bytes.size() > 64 * mebibyte && shape.size() == 2 && shape[0] > 1 && strides[0] >= shape[1] * strides[1]) {
        const int64_t half = shape[0] / 2;
        const size_t middle = half * strides[0] * c10::elementSize(type);
        copyMapped(bytes.substr(0, middle), type, {half, shape[1]}, strides, target.slice(0, 0, half));
        return copyMapped(bytes.substr(middle), type, {shape[0] - half, shape[1]}, strides, target.slice(0, half));
    }
    // Old writers did not pad the header, which leaves the numbers unaligned.
    const bool aligned = reinterpret_cast<uintptr_t>(bytes.data()) % c10::elementSize(type) == 0;
    std::string copy(aligned ? std::string_view() : bytes);
    target.copy_(at::from_blob(aligned ? const_cast<char *>(bytes.data()) : copy.data(), shape, strides, type));
    MappedFile::release(bytes);
}

/// For four-bit formats, whose rows are dense: `bytes` has one for each `valuesPerByte`.
void copyRowsOfBytes(const ModelTensor &matrix, std::string_view bytes, int64_t valuesPerByte, const at::Tensor &target)
{
    const int64_t first = matrix.place.offset / valuesPerByte;
    bytes = bytes.substr(first, (matrix.end() - 1) / valuesPerByte + 1 - first);
    if (matrix.place.strides[0] == matrix.shape[1])
        return copyMapped(bytes, at::kByte, {std::ssize(bytes)}, {1}, target.narrow(0, 0, std::ssize(bytes)));
    const Shape shape{matrix.shape[0], matrix.shape[1] / valuesPerByte};
    copyMapped(bytes, at::kByte, shape, {matrix.place.strides[0] / valuesPerByte, 1}, target.view(shape));
}

void refuseByte(const ModelTensor &matrix, const at::Tensor &bytes, uint8_t value, const Message &reason)
{
    if (bytesOf(bytes).find(static_cast<char>(value)) != std::string_view::npos)
        throw matrix.coding->damaged(reason);
}

void readFp8(const ModelTensor &matrix, const ops::QuantizedMatrix &target)
{
    const auto &[offset, strides] = matrix.place;
    copyMapped(matrix.stored.bytes.substr(offset, matrix.end() - offset), at::kByte, matrix.shape, strides,
               target.codes.view(matrix.shape));
    for (const uint8_t notANumber : {0x7F, 0xFF})
        refuseByte(matrix, target.codes, notANumber, tr("one of its values is not a number"));
    auto *scale = target.scales.data_ptr<float>();
    for (int64_t row = 0; row < target.rows; ++row) {
        for (int64_t column = 0; column < target.columns; column += int64_t{1} << target.form.blockBits)
            *scale++ = matrix.coding->scaleOf(offset + row * strides[0] + column * strides[1]);
    }
}

void readQuantized(const ModelTensor &matrix, const ops::QuantizedMatrix &target)
{
    const Coding &coding = *matrix.coding;
    if (coding.format == StoredFormat::Fp8) {
        readFp8(matrix, target);
    } else if (coding.format == StoredFormat::Mxfp4) {
        copyRowsOfBytes(matrix, matrix.stored.bytes, 2, target.codes);
        copyRowsOfBytes(matrix, coding.scales.bytes, mxfp4BlockWeights, target.scales);
        refuseByte(matrix, target.scales, 0xFF, tr("one of its scales is not a finite number"));
    } else {
        target.codes.slice(0, -nf4BlockWeights / 2).zero_(); // files do not fill up the last block
        copyRowsOfBytes(matrix, matrix.stored.bytes, 2, target.codes);
        auto *scales = target.scales.data_ptr<float>();
        for (int64_t block = 0; block < target.scales.numel(); ++block)
            scales[block] = coding.scaleOf(matrix.place.offset + block * nf4BlockWeights);
    }
    coding.scales.release();
}

} // namespace

ops::QuantizedMatrix::Form formOf(const ModelTensor &matrix)
{
    const Coding &coding = *matrix.coding;
    if (coding.format != StoredFormat::Fp8)
        return {coding.format == StoredFormat::Nf4 ? cpu::Format::Nf4 : cpu::Format::Mxfp4};
    // In memory, each row has its own copy of its tiles' scales.
    constexpr uint64_t longerThanAnyRow = 1 << 30;
    const int64_t side = matrix.place.strides[1] == 1 ? coding.tileColumns : coding.tileRows;
    return {cpu::Format::Fp8, std::countr_zero(side | longerThanAnyRow)};
}

void copyQuantized(const ModelTensor &matrix, const ops::QuantizedMatrix &target)
{
    if (target.codes.is_cpu())
        return readQuantized(matrix, target);
    const auto onHost = ops::QuantizedMatrix::empty(target.form, target.rows, target.columns, at::kCPU);
    readQuantized(matrix, onHost);
    target.copyFrom(onHost);
}

void copyStored(const ModelTensor &tensor, const at::Tensor &target)
{
    const auto &[offset, strides] = tensor.place;
    if (!tensor.isQuantized()) {
        const size_t width = bytesPerElement(tensor.stored.type);
        return copyMapped(tensor.stored.bytes.substr(offset * width, (tensor.end() - offset) * width),
                          scalarTypeOf(tensor.stored.type), tensor.shape, strides, target);
    }
    if (tensor.shape.size() > 2) {
        const TensorPlace inner{offset, {strides.begin() + 1, strides.end()}};
        ModelTensor slice{{tensor.shape.begin() + 1, tensor.shape.end()}, inner, tensor.stored, tensor.coding};
        for (int64_t index = 0; index < tensor.shape[0]; ++index, slice.place.offset += strides[0])
            copyStored(slice, target.select(0, index));
        return;
    }
    if (strides[1] != 1 && strides[0] == 1)
        return copyStored(tensor.transposed(), target.t());
    const auto matrix = ops::QuantizedMatrix::empty(formOf(tensor), tensor.shape[0], tensor.shape[1], target.device());
    copyQuantized(tensor, matrix);
    constexpr int64_t rowsAtOnce = 1024;
    for (int64_t first = 0; first < matrix.rows; first += rowsAtOnce) {
        const int64_t count = std::min(rowsAtOnce, matrix.rows - first);
        target.narrow(0, first, count).copy_(matrix.expand(first, count, at::kFloat));
    }
}

} // namespace luthier
