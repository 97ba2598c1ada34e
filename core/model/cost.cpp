#include "core/model/cost.h"

#include <algorithm>

namespace luthier {
namespace {

int64_t productsOf(const std::vector<ProjectionSpec> &projections)
{
    int64_t sum = 0;
    for (const ProjectionSpec &projection : projections)
        sum += projection.inputs() * projection.outputs();
    return sum;
}

int64_t keptValuesOf(const LayerSpec &layer, int64_t hidden)
{
    // Each part keeps the residual and its normed form, and a norm after it keeps its result.
    int64_t kept = layer.mixer ? 2 * hidden + layer.mixer->cost().keptValues : 0;
    kept += layer.mlp || layer.experts ? 2 * hidden : 0;
    kept += layer.beforeMixer.exists() ? layer.afterMixer.size + layer.afterFeedForward.size : 0;
    kept += layer.afterMlp.size + layer.beforeExperts.size + layer.afterExperts.size;
    kept += layer.mlp ? layer.mlp->input.outputs() + layer.mlp->size() : 0;
    kept += layer.experts ? layer.experts->keptValues() : 0;
    kept += layer.inputBranch ? 2 * hidden + 3 * layer.inputBranch->gate.outputs() : 0;
    return kept;
}

/// A product does not keep its input if that comes from an RMS norm, a gate, or an activation with a kernel of ours.
int64_t remadeValuesOf(const LayerSpec &layer, int64_t hidden)
{
    const auto ofNorm = [&](const NormSpec &norm) { return norm.exists() && !norm.centres ? hidden : 0; };
    const auto ofMlp = [](const std::optional<MlpSpec> &mlp) {
        const bool isRemade =
            mlp && (mlp->gated || mlp->activation == Activation::Silu || mlp->activation == Activation::GeluTanh);
        return isRemade && !mlp->output.clamps ? mlp->size() : 0;
    };
    const bool clamps = layer.mlp && layer.mlp->input.clamps;
    return (layer.mixer && !clamps ? ofNorm(layer.beforeMixer) : 0) + ofMlp(layer.mlp)
           + (layer.experts          ? ofMlp(layer.experts->shared)
              : layer.mlp && !clamps ? ofNorm(layer.beforeFeedForward)
                                     : 0);
}

} // namespace

FlopCounter::FlopCounter(const ModelConfig &config)
    : m_head(static_cast<double>(2 * config.vocabularySize * config.hiddenSize))
{
    if (config.layerInputs)
        m_linear += static_cast<double>(2 * productsOf({config.layerInputs->projection}));
    for (const LayerSpec &layer : config.layers) {
        int64_t products = productsOf(layer.denseProjections());
        if (layer.experts)
            products += layer.experts->perToken * productsOf({layer.experts->each.input, layer.experts->each.output});
        m_linear += static_cast<double>(2 * products);
        m_afterLastMixer =
            static_cast<double>(2 * (products - (layer.mixer ? productsOf(layer.mixer->projections()) : 0)));
        const MixerCost mixing = layer.mixer ? layer.mixer->cost() : MixerCost();
        m_perKeyByWindow[mixing.window] += static_cast<double>(mixing.flopsPerKey);
    }
}

double FlopCounter::layers(int64_t tokens, int64_t earlier) const
{
    double each = m_linear;
    for (const auto &[window, perKey] : m_perKeyByWindow)
        each += perKey * static_cast<double>(std::min(window, earlier + (tokens + 1) / 2));
    return each * static_cast<double>(tokens);
}

LayerCost LayerCost::of(const ModelConfig &config)
{
    LayerCost cost;
    const auto raise = [](int64_t &most, int64_t count) { most = std::max(most, count); };
    // The table's rows, the projection before and after its norm, and the gradient.
    cost.carriedValues = config.layerInputs ? 4 * config.layerInputs->projection.outputs() : 0;
    for (const LayerSpec &layer : config.layers) {
        const int64_t kept = keptValuesOf(layer, config.hiddenSize);
        raise(cost.keptValues, kept);
        cost.keptByAll += kept;
        cost.remadeByAll += remadeValuesOf(layer, config.hiddenSize);
        raise(cost.mlpWidth, layer.mlp ? layer.mlp->size() : 0);
        raise(cost.mlpWidth, layer.experts && layer.experts->shared ? layer.experts->shared->size() : 0);
        if (!layer.mixer)
            continue;
        const std::vector<ProjectionSpec> projections = layer.mixer->projections();
        int64_t outputs = 0;
        for (const ProjectionSpec &projection : projections)
            outputs += projection.outputs();
        raise(cost.mixerWidth, projections.back().inputs());
        raise(cost.mixerOutputs, outputs);
        raise(cost.scoresPerKey, layer.mixer->cost().scoresPerKey);
        cost.holdsScores |= layer.mixer->cost().holdsScores;
        for (const StateSpec &state : layer.lends ? layer.mixer->state() : std::vector<StateSpec>())
            cost.carriedValues += 2 * elementCount(state.shape);
    }
    return cost;
}

TileCost TileCost::of(const VisionSpec &vision, int64_t tokens)
{
    const int64_t patches = tokens * vision.patchesPerToken();
    const LayerSpec &layer = vision.layers[0];
    const int64_t ofLayers = std::ssize(vision.layers) * productsOf(layer.projections());
    const int64_t eachPatch = 2 * (elementCount(vision.patchWeight.shape) + ofLayers)
                              + std::ssize(vision.layers) * layer.mixer->cost().flopsPerKey * patches;
    const int64_t eachToken = 2 * (productsOf(vision.projections()) - ofLayers);
    return {static_cast<double>(patches) * static_cast<double>(eachPatch) + static_cast<double>(tokens * eachToken),
            patches * vision.hiddenSize, patches * keptValuesOf(layer, vision.hiddenSize),
            patches * remadeValuesOf(layer, vision.hiddenSize)};
}

int64_t largestMatrixOf(const ModelConfig &config)
{
    int64_t most = config.layerInputs ? productsOf({config.layerInputs->projection}) : 0;
    for (const LayerSpec &layer : config.layers) {
        std::vector<ProjectionSpec> projections = layer.denseProjections();
        if (layer.experts)
            projections.insert(projections.end(), {layer.experts->each.input, layer.experts->each.output});
        for (const ProjectionSpec &projection : projections) {
            for (const LinearModule &module : projection.modules)
                most = std::max(most, module.inputs * module.outputs);
        }
    }
    return most;
}

StateSize StateSize::of(const ModelConfig &config)
{
    StateSize size;
    for (const LayerSpec &layer : config.layers) {
        for (const StateSpec &state : layer.mixer ? layer.mixer->state() : std::vector<StateSpec>())
            (state.perToken ? size.perToken : size.perSequence) += elementCount(state.shape);
    }
    return size;
}

} // namespace luthier
