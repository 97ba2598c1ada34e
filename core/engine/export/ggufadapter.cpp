#include "core/engine/export/ggufadapter.h"

#include "core/base/strings.h"
#include "core/engine/export/gguffile.h"
#include "core/engine/load/ggufencoding.h"
#include "core/engine/load/ggufreader.h"
#include "core/model/loratargets.h"

#include <ATen/ops/zeros_like.h>

namespace luthier {
namespace {

void refuseAdapterIf(bool condition, const Message &what)
{
    if (condition)
        throw badInput(tr("llama.cpp cannot apply an adapter with %1.", what), "--format",
                       tr("Export it as a whole model, with --format gguf."));
}

std::string moduleOf(const std::string &weight)
{
    return weight.substr(0, weight.rfind('.'));
}

} // namespace

GgufAdapter::GgufAdapter(const ModelLocation &location, const MergedWeights &weights)
    : m_weights(weights)
    , m_file(location.adapter.value(), weights.config())
{
    const AdapterConfig &adapter = m_file.config();
    refuseAdapterIf(adapter.decomposed, "DoRA");
    refuseAdapterIf(adapter.untiesHead() || m_file.tokenRows(embeddingName(weights.config())).defined()
                        || m_file.tokenRows(headName).defined(),
                    tr("its own embeddings or head"));
    refuseAdapterIf(std::ranges::any_of(m_file.modules(), isOfEncoder), tr("an adapted image encoder"));
    refuseAdapterIf(std::ranges::any_of(m_file.modules(), isStack), tr("adapted experts"));
    const GgufArchitecture architecture = describeArchitecture(weights.config(), [](const Message &) {});
    // With an alpha of 0, llama.cpp does not scale, so each matrix can have a scale of its own in its B.
    m_metadata = {{"general.architecture", architecture.metadata.at("general.architecture")},
                  {"general.type", std::string("adapter")},
                  {"adapter.type", std::string("lora")},
                  {"adapter.lora.alpha", 0.0F}};
    for (const GgufTensor &matrix : ggufLayout(weights.config(), architecture)) {
        const bool isMatrix = !matrix.sources.empty() && matrix.sources[0].ends_with(".weight");
        if (const auto pair = isMatrix ? m_file.pair(moduleOf(matrix.sources[0])) : std::nullopt) {
            const bool isMultipliedPlainly = architecture.traits.architecture == "deepseek2"
                                             || contains(matrix.name, "ffn_latent_")
                                             || matrix.name.starts_with("per_layer_model_proj");
            refuseAdapterIf(matrix.shape.size() != 2 || isMultipliedPlainly,
                            tr("LoRA on %1", moduleOf(matrix.sources[0])));
            add(matrix, *pair);
        }
    }
}

void GgufAdapter::add(const GgufTensor &matrix, const LoraPair &pair)
{
    m_adapted.insert({matrix.sources[0], {matrix, m_factors.size()}});
    const int64_t rank = pair.a.size(0);
    GgufTensor a{.name = matrix.name + ".lora_a", .shape = {rank, matrix.shape[1]}, .columns = matrix.columns};
    GgufTensor b{.name = matrix.name + ".lora_b",
                 .shape = {matrix.shape[0], rank},
                 .scaledRows = matrix.scaledRows,
                 .scale = matrix.scale,
                 .rows = matrix.rows};
    for (const auto &[factor, values] : {std::pair{&a, pair.a.clone()}, {&b, pair.b.mul(pair.scale)}}) {
        const at::Tensor stored = toGguf(values, *factor);
        factor->care = GgufTensor::Care::Ordinary;
        factor->values.assign(stored.const_data_ptr<float>(), stored.const_data_ptr<float>() + stored.numel());
        m_factors.push_back(*factor);
    }
}

uint64_t GgufAdapter::bytes(const std::string &type) const
{
    return ggufBytes(m_factors, type);
}

void GgufAdapter::write(const fs::path &path, const std::string &type) const
{
    writeGguf(path, m_metadata, m_factors, type, m_weights, {}, [](double) {});
}

WeightSource GgufAdapter::weightsWith(const fs::path &path) const
{
    return [this, reader = std::make_shared<GgufReader>(path, m_factors)](const std::string &name,
                                                                          const at::Tensor &target) {
        const at::Tensor merged = m_weights.tensor(name);
        const at::Tensor added = at::zeros_like(merged);
        for (auto [each, end] = m_adapted.equal_range(name); each != end; ++each) {
            const auto whole = [&](size_t index) {
                return reader->stored(m_factors[index], 0, m_factors[index].shape[0]);
            };
            fromGguf(whole(each->second.factors + 1).mm(whole(each->second.factors)), each->second.matrix, added);
        }
        if (const auto pair = name.ends_with(".weight") ? m_file.pair(moduleOf(name)) : std::nullopt) {
            const auto known = m_adapted.find(name);
            (known != m_adapted.end() && known->second.matrix.transposed ? merged.t() : merged)
                .addmm_(pair->b, pair->a, 1, -pair->scale);
        }
        target.copy_(merged.add_(added));
    };
}

} // namespace luthier
