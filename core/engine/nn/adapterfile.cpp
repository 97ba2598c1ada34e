#include "core/engine/nn/adapterfile.h"

#include "core/engine/nn/parameter.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/tensor.h>

namespace luthier {
namespace {

bool alternates(const LinearModule &stack, const ModelConfig &model)
{
    return model.family->files.experts.interleaved && stack.role == "ffn_up_exps";
}

} // namespace

AdapterFile::AdapterFile(const fs::path &folder, ModelConfig model)
    : m_config(readAdapterConfig(folder))
    , m_model(asNamedIn(m_config, std::move(model)))
    , m_modules(adaptedModules(folder, m_model, m_config))
    , m_file(folder / adapterWeightFile)
{
}

at::Tensor AdapterFile::tensor(const std::string &name) const
{
    const StoredTensor &stored = m_file.tensors().at(name);
    at::Tensor values = at::empty(stored.shape, at::kFloat);
    copyStored(stored, values);
    return values;
}

std::optional<LoraPair> AdapterFile::pair(const std::string &module) const
{
    const auto found = std::ranges::find(m_modules, module, &LinearModule::name);
    if (found == m_modules.end())
        return std::nullopt;
    const LoraSpecs specs = loraSpecs(m_model, *found, m_config);
    LoraPair pair{tensor(specs.a.name), tensor(specs.b.name), specs.scale};
    if (isStack(*found))
        pair.b = stackedFromPeft(pair.b, *found, m_model);
    if (m_config.decomposed)
        pair.magnitude = tensor(specs.magnitude.name);
    return pair;
}

at::Tensor AdapterFile::table(const std::string &name, const at::Tensor &base) const
{
    const bool isHead = name == headName;
    const auto own = storedTable(m_file, isHead ? ownHeadSpec(m_model) : ownEmbeddingSpec(m_model));
    at::Tensor values = own ? tensor(own->name) : base;

    const TokenRows &rows = m_config.tokenRows;
    const bool hasOwnRows = isHead && !m_model.tiedHead;
    if (const at::Tensor replaced = tokenRows(hasOwnRows ? name : embeddingName(m_model)); replaced.defined())
        values.index_copy_(0, at::tensor(hasOwnRows ? rows.ofHead : rows.ofEmbedding), replaced);
    if (const auto lora = pair(name.substr(0, name.rfind('.'))))
        lora->mergedInto(isHead ? values : values.t());
    return values;
}

at::Tensor AdapterFile::tokenRows(const std::string &name) const
{
    const TokenRows &rows = m_config.tokenRows;
    const auto spec = name == headName ? rows.headSpec(m_model) : rows.embeddingSpec(m_model);
    return spec ? tensor(spec->name) : at::Tensor();
}

at::Tensor stackedFromPeft(const at::Tensor &b, const LinearModule &stack, const ModelConfig &model)
{
    const at::Tensor rows = alternates(stack, model) ? b.unflatten(0, {-1, 2}).transpose(0, 1).flatten(0, 1) : b;
    return rows.unflatten(1, {-1, model.experts()->count()}).permute({2, 0, 1}).flatten(0, 1).contiguous();
}

at::Tensor stackedForPeft(const at::Tensor &b, const LinearModule &stack, const ModelConfig &model)
{
    const at::Tensor rows = b.unflatten(0, {model.experts()->count(), -1}).permute({1, 2, 0}).flatten(1);
    return alternates(stack, model) ? rows.unflatten(0, {2, -1}).transpose(0, 1).flatten(0, 1) : rows;
}

} // namespace luthier
