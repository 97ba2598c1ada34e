#include "core/engine/load/ggufencoding.h"

#include "core/engine/cpu/tasks.h"

#include <ATen/ops/tensor.h>

namespace luthier {

const GgufFileType &ggufFileType(const std::string &name)
{
    static const std::map<std::string, GgufFileType> types{
        {"f32", {0, GGML_TYPE_F32, GGML_TYPE_F32}},      {"f16", {1, GGML_TYPE_F16, GGML_TYPE_F16}},
        {"bf16", {32, GGML_TYPE_BF16, GGML_TYPE_BF16}},  {"q8_0", {7, GGML_TYPE_Q8_0, GGML_TYPE_Q8_0}},
        {"q6_k", {18, GGML_TYPE_Q6_K, GGML_TYPE_Q6_K}},  {"q5_k_m", {17, GGML_TYPE_Q5_K, GGML_TYPE_Q6_K}},
        {"q4_k_m", {15, GGML_TYPE_Q4_K, GGML_TYPE_Q6_K}}};
    return types.at(name);
}

ggml_type typeOf(const GgufTensor &tensor, const GgufFileType &file)
{
    using Care = GgufTensor::Care;
    ggml_type type = tensor.care == Care::Exact       ? GGML_TYPE_F32
                     : tensor.care == Care::Sensitive ? file.sensitive
                                                      : file.ordinary;
    while (tensor.shape.back() % ggml_blck_size(type) != 0)
        type = type == GGML_TYPE_Q4_K   ? GGML_TYPE_Q5_0
               : type == GGML_TYPE_Q5_K ? GGML_TYPE_Q5_1
               : type == GGML_TYPE_Q6_K ? GGML_TYPE_Q8_0
                                        : GGML_TYPE_F16;
    return type;
}

bool goesRowByRow(const GgufTensor &tensor)
{
    return tensor.shape.size() == 2 && tensor.shape == tensor.sourceShape && tensor.sources.size() == 1
           && !tensor.transposed && tensor.scaledRows == 0 && tensor.rows.empty();
}

void forEachSlab(const GgufTensor &table, const std::function<void(int64_t first, int64_t count)> &handle)
{
    constexpr int64_t valuesPerSlab = 1 << 22;
    const int64_t step = valuesPerSlab / table.shape[1] + 1;
    for (int64_t first = 0; first < table.shape[0]; first += step)
        handle(first, std::min(step, table.shape[0] - first));
}

at::Tensor toGguf(at::Tensor values, const GgufTensor &tensor)
{
    values = values.reshape({values.dim() > 0 ? values.size(0) : 1, -1});
    values = (tensor.transposed ? values.t() : values).contiguous().add_(tensor.offset);
    if (tensor.isLogOfNegative)
        values.exp_().neg_();
    values.narrow(0, 0, tensor.scaledRows).mul_(tensor.scale);
    if (!tensor.rows.empty())
        values = values.index_select(0, at::tensor(tensor.rows));
    if (!tensor.columns.empty())
        values = values.index_select(1, at::tensor(tensor.columns));
    if (tensor.transposedHeads > 0)
        values = values.unflatten(0, {tensor.transposedHeads, -1}).transpose(1, 2).contiguous();
    return values.view({-1, tensor.shape.back()});
}

void fromGguf(at::Tensor values, const GgufTensor &tensor, const at::Tensor &source)
{
    const at::Tensor asMatrix = source.view({source.size(0), -1});
    const at::Tensor matrix = tensor.transposed ? asMatrix.t() : asMatrix;
    if (tensor.transposedHeads > 0)
        values = values.view({tensor.transposedHeads, matrix.size(1), -1}).transpose(1, 2);
    values = values.reshape({-1, matrix.size(1)});
    if (!tensor.columns.empty())
        values = values.index_select(1, at::tensor(tensor.columns).argsort());
    if (tensor.rows.empty())
        values.narrow(0, 0, tensor.scaledRows).div_(tensor.scale);
    else
        values.div_(values.new_ones({values.size(0), 1})
                        .masked_fill_(at::tensor(tensor.rows).lt(tensor.scaledRows).unsqueeze(1), tensor.scale));
    if (tensor.isLogOfNegative)
        values.neg_().log_();
    values.sub_(tensor.offset);
    if (tensor.rows.empty())
        matrix.copy_(values);
    else
        matrix.index_copy_(0, at::tensor(tensor.rows), values);
}

std::string encodeAs(const at::Tensor &values, ggml_type type, const at::Tensor &importance)
{
    const int64_t columns = values.size(-1);
    const int64_t rows = values.numel() / columns;
    std::string bytes(ggml_row_size(type, values.numel()), '\0');
    cpu::forEachRows(rows, columns, [&](int64_t first, int64_t count) {
        ggml_quantize_chunk(type, values.const_data_ptr<float>(), bytes.data(), first * columns, count, columns,
                            importance.defined() ? importance.const_data_ptr<float>() : nullptr);
    });
    return bytes;
}

} // namespace luthier
