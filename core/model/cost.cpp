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
    const auto keptBy = [](const MlpSpec &mlp) { return mlp.input.outputs() + mlp.size(); };
    int64_t kept = 4 * hidden + (layer.mixer ? layer.mixer->cost().keptValues : 0);
    kept += layer.beforeMixer.exists() && layer.afterMixer.exists() ? 2 * hidden : 0;
    kept += layer.mlp ? keptBy(*layer.mlp) : 0;
    kept += layer.experts ? layer.experts->keptValues() : 0;
    return kept;
}

} // namespace

FlopCounter::FlopCounter(const ModelConfig &config)
    : m_head(static_cast<double>(2 * config.vocabularySize * config.hiddenSize))
{
    for (const LayerSpec &layer : config.layers) {
        int64_t products = productsOf(layer.denseProjections());
        if (layer.experts)
            products += layer.experts->perToken * productsOf({layer.experts->each.input, layer.experts->each.output});
        m_linear += static_cast<double>(2 * products);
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
    LayerCost most;
    for (const LayerSpec &layer : config.layers) {
        most.keptValues = std::max(most.keptValues, keptValuesOf(layer, config.hiddenSize));
        if (!layer.mixer)
            continue;
        const std::vector<ProjectionSpec> projections = layer.mixer->projections();
        int64_t outputs = 0;
        for (const ProjectionSpec &projection : projections)
            outputs += projection.outputs();
        const MixerCost mixing = layer.mixer->cost();
        most = {most.keptValues, std::max(most.mixerWidth, projections.back().inputs()),
                std::max(most.mixerOutputs, outputs), std::max(most.scoresPerKey, mixing.scoresPerKey),
                most.holdsScores || mixing.holdsScores};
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
