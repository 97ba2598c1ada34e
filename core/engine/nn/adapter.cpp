#include "core/engine/nn/adapter.h"

#include "core/engine/nn/adapterfile.h"
#include "core/engine/nn/decoder.h"
#include "core/model/lorastart.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros.h>
#include <ranges>

namespace luthier {

Adapter::Adapter(AdapterConfig config, const Decoder &base, std::vector<LinearModule> modules, Random random)
    : m_config(std::move(config))
    , m_base(&base)
    , m_modules(std::move(modules))
{
    const ModelConfig &model = base.config();
    for (const LinearModule &module : m_modules) {
        if (module.role != "token_embd" && module.role != "output") // those are merged as they load
            addPair(module, random);
    }
    if (m_config.ownsEmbedding || m_config.adaptsEmbedding)
        m_embedding = add(ownEmbeddingSpec(model), base.matrix(embeddingName(model)).clone());
    if (m_config.ownsHead || m_config.adaptsHead)
        m_head = std::make_shared<ops::PlainWeight>(add(ownHeadSpec(model), base.matrix(headName).clone()),
                                                    base.compute().route);
    addTokenRows();
}

void Adapter::addPair(const LinearModule &module, Random random)
{
    const ModelConfig &model = m_base->config();
    const auto [a, b, magnitude, scale] = loraSpecs(model, module, m_config);
    LoraPair &pair = m_pairs[module.name];
    pair.scale = scale;
    pair.a = add(a, at::tensor(startingLoraA(module, a.shape[0], random)).view(a.shape));
    const at::Tensor zeros = at::zeros(b.shape);
    pair.b = add(b, isStack(module) ? stackedFromPeft(zeros, module, model) : zeros);
    if (m_config.decomposed) {
        pair.norm = pair.baseNorm = m_base->matrix(module.name + ".weight").norm(2, {1});
        pair.magnitude = add(magnitude, pair.norm.clone());
    }
}

at::Tensor Adapter::parameterNamed(const std::string &name) const
{
    const auto found = std::ranges::find(m_parameters, name, [](const Parameter &one) { return one.parts[0].name; });
    return found == m_parameters.end() ? at::Tensor() : found->value;
}

void Adapter::addTokenRows()
{
    const ModelConfig &model = m_base->config();
    const auto addRows = [&](const TensorSpec &spec, const std::string &table, const std::vector<int64_t> &tokens) {
        std::vector<at::Tensor> rows;
        rows.reserve(tokens.size());
        for (const int64_t token : tokens)
            rows.push_back(m_base->row(table, token));
        return ReplacedRows{at::tensor(tokens).to(m_base->compute().device), add(spec, at::cat(rows))};
    };
    const TokenRows &tokens = m_config.tokenRows;
    if (const auto spec = tokens.embeddingSpec(model))
        m_embeddingRows = addRows(*spec, embeddingName(model), tokens.ofEmbedding);
    std::optional<ReplacedRows> headRows = model.tiedHead ? m_embeddingRows : std::nullopt;
    if (const auto spec = tokens.headSpec(model))
        headRows = addRows(*spec, headName, tokens.ofHead);
    if (headRows)
        m_head = headRows->replaceIn(m_base->headOf(nullptr), headRows->values.clone());
}

at::Tensor Adapter::withOwnRows(const at::Tensor &embedded, const at::Tensor &ids) const
{
    return m_embeddingRows ? m_embeddingRows->replaceIn(embedded, ids) : embedded;
}

Adapter Adapter::load(const fs::path &folder, const Decoder &base)
{
    const AdapterConfig config = readAdapterConfig(folder);
    Adapter adapter(config, base, adaptedModules(folder, base.config(), config), Random(0));
    adapter.loadWeights(folder);
    return adapter;
}

at::Tensor Adapter::add(const TensorSpec &spec, const at::Tensor &value)
{
    m_parameters.push_back({value.to(m_base->compute().device), {{spec.name, value.size(0)}}});
    return m_parameters.back().value;
}

void Adapter::refresh()
{
    if (!m_config.decomposed)
        return;
    const at::NoGradGuard constantForAutograd; // as in the paper, and in PEFT
    for (auto &[module, pair] : m_pairs) {
        if (!pair.a.is_cpu()) { // where fewer launches count for more than less arithmetic
            pair.norm = m_base->matrix(module + ".weight").addmm(pair.b, pair.a, 1, pair.scale).norm(2, {1});
            continue;
        }
        // |w + s bA|² = |w|² + s b · (2 Awᵀ + s AAᵀbᵀ), so nothing of W's size is made.
        const at::Tensor along = m_base->product(pair.a, module + ".weight");
        const at::Tensor added = along.addmm(pair.a.mm(pair.a.t()), pair.b.t(), 2, pair.scale).mul_(pair.b.t()).sum(0);
        pair.norm = pair.baseNorm.square().add_(added, pair.scale).clamp_min_(0).sqrt_();
    }
}

const LoraPair *Adapter::find(const std::string &module) const
{
    const auto found = m_pairs.find(module);
    return found == m_pairs.end() ? nullptr : &found->second;
}

void Adapter::makeTrainable()
{
    for (const Parameter &parameter : m_parameters)
        parameter.value.requires_grad_();
}

void Adapter::loadWeights(const fs::path &folder)
{
    const at::NoGradGuard noGradients;
    const ModelConfig &model = m_base->config();
    const AdapterFile file(folder, model);
    for (const auto &[module, pair] : m_pairs) {
        const LoraPair stored = file.pair(module).value();
        pair.a.copy_(stored.a);
        pair.b.copy_(stored.b);
        if (m_config.decomposed)
            pair.magnitude.copy_(stored.magnitude);
    }
    const auto load = [&](const std::string &table, const TensorSpec &own, const std::optional<TensorSpec> &rows) {
        // An adapter that is continued may have gained rows for further tokens, which keep the base's values.
        if (const at::Tensor stored = file.tokenRows(table); stored.defined())
            parameterNamed(rows.value().name).narrow(0, 0, stored.size(0)).copy_(stored);
        if (const at::Tensor whole = parameterNamed(own.name); whole.defined())
            whole.copy_(file.table(table, whole.cpu())); // which starts as the base's
    };
    load(embeddingName(model), ownEmbeddingSpec(model), m_config.tokenRows.embeddingSpec(model));
    load(headName, ownHeadSpec(model), m_config.tokenRows.headSpec(model));
    refresh();
}

void Adapter::save(const fs::path &folder) const
{
    const ModelConfig &model = m_base->config();
    writeAdapterConfig(folder, m_config, model, m_modules);
    NamedTensors tensors = storedForm(m_parameters);
    for (const LinearModule &module : m_modules | std::views::filter(isStack)) {
        const std::string name = loraSpecs(model, module, m_config).b.name;
        at::Tensor &b = std::ranges::find(tensors, name, &NamedTensors::value_type::first)->second;
        b = stackedForPeft(b, module, model);
    }
    saveTensors(folder / adapterWeightFile, tensors);
}

} // namespace luthier
