#include "core/engine/nn/frozentable.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/empty.h>

namespace luthier {
namespace {

at::Tensor readRows(const MappedFile &file, const StoredTensor &table, const at::Tensor &ids)
{
    const at::Tensor rows = at::empty({ids.size(0), table.shape[1]}, scalarTypeOf(table.type));
    const size_t width = table.bytes.size() / table.shape[0];
    auto *target = static_cast<char *>(rows.data_ptr());
    for (const int64_t id : std::span(ids.const_data_ptr<int64_t>(), ids.size(0))) {
        if (id < 0 || id >= table.shape[0])
            throw std::out_of_range("a token has no row in the embeddings");
        file.copy(table.bytes.substr(id * width, width), std::exchange(target, target + width));
    }
    file.requireUnchanged();
    return rows;
}

} // namespace

FrozenTable::FrozenTable(const Parameter::Part &part, int64_t columns, ParameterLoader &loader)
{
    const ModelFiles *files = loader.compute().device.is_cpu() ? loader.files() : nullptr;
    if (files && !files->tensor(part.name).isQuantized()) {
        const ModelTensor &tensor = files->tensor(part.name);
        m_lookUp = std::bind_front(readRows, files->fileOf(tensor), tensor.stored);
    } else {
        m_lookUp = [values = loader.table({{}, {part}}, columns)](const at::Tensor &ids) {
            return values.index_select(0, ids);
        };
    }
    const auto expand = [lookUp = m_lookUp](int64_t first, int64_t count, at::ScalarType type) {
        return lookUp(at::arange(first, first + count)).to(type);
    };
    loader.compactWeightOf({{part.rows, columns, expand}}, {&part, 1});
}

at::Tensor FrozenTable::rowsOf(const Batch &batch, at::ScalarType type) const
{
    return ops::sendTo(batch.ids().device(), m_lookUp(batch.hostIds())).to(type);
}

} // namespace luthier
