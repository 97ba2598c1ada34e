#include "core/engine/nn/decoder.h"

#include "core/engine/nn/adapter.h"
#include "core/engine/ops/lookup.h"
#include "core/engine/ops/recompute.h"
#include "core/model/computerules.h"
#include "core/model/memoryaccount.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/embedding.h>
#include <c10/util/BFloat16.h>

namespace luthier {

Decoder::Decoder(ModelConfig config, const WeightSource &source, const Compute &compute, Weights weights,
                 const Storage &storage)
    : m_config(std::move(config))
    , m_compute(compute)
    , m_isTrainable(weights != Weights::Frozen)
{
    prepareDevice(compute);
    ParameterLoader loader(source, compute, m_isTrainable, storage);
    const auto table = [&](const std::string &name, int64_t rows) {
        return loader.matrix({{}, {{name, rows}}}, m_config.hiddenSize);
    };
    const auto weightOf = [&](const at::Tensor &values, const std::string &name) {
        return loader.weightOf(values, std::array{Parameter::Part{name, m_config.vocabularySize}});
    };

    const std::vector<WeightSpec> tables = inputTables(m_config);
    if (!m_isTrainable && keepsEmbeddingsAside(m_config, storage.quantization, source.files && compute.device.is_cpu()))
        m_embeddingAside.emplace(Parameter::Part{tables[0].name, m_config.vocabularySize}, m_config.hiddenSize, loader);
    else
        weightOf(m_embedding = table(tables[0].name, m_config.vocabularySize), tables[0].name);
    if (tables.size() > 1)
        m_learnedPositions = table(tables[1].name, m_config.maxPositions);
    if (m_config.layerInputs)
        m_layerInputs.emplace(*m_config.layerInputs, loader);
    m_layers.reserve(m_config.layers.size());
    std::vector<std::vector<StateSlot>> slots;
    for (const LayerSpec &layer : m_config.layers) {
        const std::vector<StateSpec> states = layer.mixer ? layer.mixer->state() : std::vector<StateSpec>();
        slots.push_back(layer.lender ? slots[*layer.lender] : m_stateLayout.add(states));
        m_layers.emplace_back(layer, slots.back(), loader);
    }
    m_finalNorm.emplace(m_config.finalNorm, loader);
    m_head = weightOf(m_config.tiedHead ? m_embedding : table(headName, m_config.vocabularySize), headName);
    if (weights == Weights::TrainableWithEncoder)
        m_images = std::make_unique<ImageReader>(m_config.vision, loader);
    else if (source.files && source.files->config().vision)
        m_images = std::make_unique<ImageReader>(*source.files, compute);
    m_matrices = loader.takeMatrices();
    m_parameters = loader.takeParameters();

    m_headOptions = {m_config.logitScale, m_config.logitSoftCap,
                     headChunkTokens(m_config.vocabularySize, compute.device.is_cuda())};
}

WeightRows Decoder::rowsNamed(const std::string &name) const
{
    return m_matrices.contains(name) || !m_images ? m_matrices.at(name) : m_images->matrix(name);
}

at::Tensor Decoder::matrix(const std::string &name) const
{
    const auto [weight, first, count] = rowsNamed(name);
    return weight->rows(first, count, at::kFloat).to(m_compute.device);
}

at::Tensor Decoder::product(const at::Tensor &x, const std::string &name) const
{
    const auto [weight, first, count] = rowsNamed(name);
    return weight->multiply(x.detach(), ops::Direction::Forward, {first, count});
}

at::Tensor Decoder::row(const std::string &name, int64_t output) const
{
    const auto &[weight, first, count] = m_matrices.at(name);
    return weight->rows(first + output, 1, at::kFloat).to(m_compute.device);
}

bool Decoder::readsStateTables() const
{
    return std::ranges::all_of(m_layers, &Layer::readsStateTables);
}

bool Decoder::waitsForDevice() const
{
    return std::ranges::any_of(m_layers, &Layer::waitsForDevice);
}

void Decoder::requireReadable(std::span<const ImageRun> images) const
{
    for (const ImageRun &run : images)
        requireVision(m_config).requireFits(run.image->fit());
}

void Decoder::readImages(Pass &pass) const
{
    Batch &batch = pass.batch;
    std::vector<int64_t> rows;
    std::vector<int32_t> ahead(batch.ids().size(0));
    for (const Batch::Tile &tile : batch.tiles()) {
        requireReadable({&tile.run, 1});
        for (int64_t left = tile.run.length(), row = tile.firstRow; left > 0; rows.push_back(row++))
            ahead[row] = static_cast<int32_t>(--left);
    }
    if (!m_images)
        throw std::logic_error("these weights come without their image encoder");
    const std::vector<at::Tensor> features = m_images->featuresOf(batch.tiles(), m_activations != Activations::Kept);
    batch.setIdOfTiles(m_config.vision->standInToken);
    pass.imageRows = indexTensor(rows, m_compute.device);
    pass.imageFeatures = at::cat(features).unflatten(1, {-1, m_config.hiddenSize});
    pass.ahead = std::make_shared<const std::vector<int32_t>>(std::move(ahead));
}

at::Tensor Decoder::embed(const Pass &pass) const
{
    const Batch &batch = pass.batch;
    // Neighbours with the same adapter are looked up together: on a GPU, each look-up makes a gradient of the table's
    // size.
    std::vector<at::Tensor> parts;
    for (const auto &[adapter, start, length] : batch.adapterRows()) {
        const at::Tensor ids = batch.ids().narrow(0, start, length);
        const bool hasOwn = adapter && adapter->embedding().defined();
        const at::Tensor rows = m_embeddingAside && !hasOwn
                                    ? pass.embeddings.narrow(0, start, length)
                                    : ops::lookUp(hasOwn ? adapter->embedding() : m_embedding, ids).to(m_compute.type);
        parts.push_back(adapter ? adapter->withOwnRows(rows, ids) : rows);
    }
    at::Tensor x = parts.size() == 1 ? parts[0] : at::cat(parts);
    if (m_learnedPositions.defined())
        x = x.add(at::embedding(m_learnedPositions, batch.positions()).to(m_compute.type));
    // Gemma was trained with the factor itself rounded to bf16.
    const auto scale = static_cast<float>(m_config.embeddingScale);
    if (scale != 1)
        x = x.mul(m_compute.type == at::kBFloat16 ? static_cast<float>(c10::BFloat16(scale)) : scale);
    return pass.imageRows.defined() ? x.index_copy(0, pass.imageRows, pass.imageFeatures.select(1, 0)) : x;
}

at::Tensor Decoder::forward(const Batch &batch, std::vector<Routing> *routings) const
{
    return forward(prepare(batch), routings);
}

at::Tensor Decoder::forwardTo(const Batch &batch, const std::vector<int64_t> &rows) const
{
    Pass pass = prepare(batch);
    const at::Tensor places = indexTensor(rows, m_compute.device);
    const int64_t spared = batch.ids().size(0) - std::ssize(rows);
    const bool addsImagesLast = pass.imageRows.defined() && pass.imageFeatures.size(1) > std::ssize(m_layers);
    if (spared <= 0 || rows.empty() || addsImagesLast)
        return forward(pass).index_select(0, places);
    count(-m_flops.afterLastMixer(spared));
    pass.wanted = {places, batch.narrowedTo(rows)};
    return forward(pass);
}

Pass Decoder::prepare(Batch batch) const
{
    Pass pass{std::move(batch)};
    if (!pass.batch.tiles().empty())
        readImages(pass);
    for (const Rope &rope : m_config.ropes)
        pass.rotations.push_back(rotationOf(rope, pass.batch, m_compute.type,
                                            m_config.vision ? m_config.vision->ropeSections : std::nullopt));
    if (m_embeddingAside)
        pass.embeddings = m_embeddingAside->rowsOf(pass.batch, m_compute.type);
    if (m_layerInputs)
        pass.layerEmbeddings = m_layerInputs->frozenRows(pass.batch, m_compute.type);

    for (const Batch::Segment &segment : pass.batch.segments()) {
        count(m_flops.layers(segment.length, segment.firstPosition));
        if (SequenceState *state = segment.sequence.state)
            state->extend(segment.length, m_stateLayout, at::TensorOptions(m_compute.device).dtype(m_compute.type));
    }
    return pass;
}

at::Tensor Decoder::forward(const Pass &pass, std::vector<Routing> *routings) const
{
    if (pass.batch.adapterRows().size() > 1 && at::GradMode::is_enabled())
        throw std::logic_error("no gradient passes through a batch of several adapters");
    at::Tensor x = embed(pass);
    const std::vector<at::Tensor> inputs =
        m_layerInputs ? m_layerInputs->forward(x, pass) : std::vector<at::Tensor>(m_layers.size());
    std::shared_ptr<Pass> kept;
    if (m_activations != Activations::Kept && at::GradMode::is_enabled()) {
        kept = std::make_shared<Pass>(pass);
        kept->embeddings = kept->layerEmbeddings = kept->imageFeatures = at::Tensor(); // no layer reads them
    }
    std::map<int64_t, std::vector<at::Tensor>> lent;
    for (int64_t index = 0; index < std::ssize(m_layers); ++index) {
        const LayerSpec &spec = m_config.layers[index];
        if (m_observer)
            m_observer->forwardReaches(index);
        Layer::Aside aside{inputs[index], spec.lender ? lent.at(*spec.lender) : std::vector<at::Tensor>(), routings,
                           index + 1 == std::ssize(m_layers)};
        x = kept ? recompute(m_layers[index], x, kept, aside) : m_layers[index].forward(x, pass, aside);
        if (pass.imageRows.defined() && index + 1 < pass.imageFeatures.size(1))
            x = x.index_add(0, pass.imageRows, pass.imageFeatures.select(1, index + 1));
        if (spec.lends)
            lent[index] = std::move(aside.shared);
        if (m_observer && x.requires_grad())
            x.register_hook([observer = m_observer, index](const at::Tensor &) { observer->backwardReaches(index); });
    }
    return x;
}

at::Tensor Decoder::recompute(const Layer &layer, const at::Tensor &x, const std::shared_ptr<const Pass> &kept,
                              Layer::Aside &aside) const
{
    // The stage takes the residual, the layer's input and what it borrows. It gives the residual, the two tensors of a
    // routing, and what it lends.
    const bool wantsRouting = aside.routings && layer.routes();
    const bool hasInput = aside.input.defined();
    const ops::Stage stage = [&layer, kept, wantsRouting, hasInput,
                              isLast = aside.isLast](const std::vector<at::Tensor> &inputs) {
        std::vector<Routing> routings;
        const std::vector borrowed(inputs.begin() + (hasInput ? 2 : 1), inputs.end());
        Layer::Aside own{hasInput ? inputs[1] : at::Tensor(), borrowed, wantsRouting ? &routings : nullptr, isLast};
        std::vector outputs{layer.forward(inputs[0], *kept, own)};
        if (wantsRouting)
            outputs.insert(outputs.end(), {routings.at(0).probabilities, routings.at(0).picked});
        if (borrowed.empty())
            outputs.insert(outputs.end(), own.shared.begin(), own.shared.end());
        return outputs;
    };
    std::vector inputs{x};
    if (hasInput)
        inputs.push_back(aside.input);
    inputs.insert(inputs.end(), aside.shared.begin(), aside.shared.end());
    const auto outputs = ops::recomputed(stage, std::move(inputs), m_activations == Activations::RecomputedFromHost);
    if (wantsRouting)
        aside.routings->push_back({outputs[1], outputs[2].detach()});
    aside.shared.assign(outputs.begin() + (wantsRouting ? 3 : 1), outputs.end());
    return outputs[0];
}

const ops::WeightPointer &Decoder::headOf(const Adapter *adapter) const
{
    return adapter && adapter->head() ? adapter->head() : m_head;
}

void Decoder::count(double forwardFlops) const
{
    m_flopsDone += forwardFlops * (!at::GradMode::is_enabled() ? 1 : m_isTrainable ? 3 : 2);
}

at::Tensor Decoder::logits(const at::Tensor &rows, const Adapter *adapter) const
{
    count(m_flops.head(rows.size(0)));
    return ops::logits(m_finalNorm->forward(rows), *headOf(adapter), m_headOptions);
}

at::Tensor Decoder::logProbabilities(const at::Tensor &rows, const at::Tensor &targets, const Adapter *adapter,
                                     double temperature) const
{
    count(m_flops.head(rows.size(0)));
    ops::HeadOptions options = m_headOptions;
    options.temperature = temperature;
    return ops::targetLogProbabilities(m_finalNorm->forward(rows), headOf(adapter), targets, options);
}

at::Tensor Decoder::divergences(const at::Tensor &rows, const ops::Teacher &teacher, const Adapter *adapter,
                                double temperature) const
{
    count(m_flops.head(rows.size(0)));
    ops::HeadOptions options = m_headOptions;
    options.temperature = temperature;
    return ops::divergences(m_finalNorm->forward(rows), headOf(adapter), teacher, options);
}

} // namespace luthier
