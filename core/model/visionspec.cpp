#include "core/model/visionspec.h"

#include "core/base/strings.h"

#include <algorithm>

namespace luthier {

std::vector<ProjectionSpec> ConnectorSpec::projections() const
{
    return output ? std::vector{input, *output} : std::vector{input};
}

std::vector<WeightSpec> ConnectorSpec::weights() const
{
    std::vector all = weightsOf<NormSpec>({patchNorm, tokenNorm});
    all.insert(all.end(), standardisers.begin(), standardisers.end());
    std::ranges::move(weightsOf(projections()), std::back_inserter(all));
    return all;
}

void VisionSpec::requireFits(const ImageFit &fit) const
{
    const ImageSize grid{fit.tile.width / patchSide, fit.tile.height / patchSide};
    const bool hasPositions = positions == Positions::Stretched
                              || (positions == Positions::OnGrid ? grid == ImageSize{gridSide, gridSide}
                                                                 : std::max(grid.width, grid.height) <= gridSide);
    if (!hasPositions || grid != ImageSize{fit.tokens.width * tokenSide, fit.tokens.height * tokenSide})
        throw badInput(
            tr("The model's settings for images make %1 tokens of %2 by %3 pixels, which its encoder does not.",
               fit.tokens.area(), fit.tile.width, fit.tile.height),
            {}, tr("Restore its preprocessor_config.json, or choose another model."));
}

int64_t VisionSpec::outputSize() const
{
    return (1 + std::ssize(taps)) * connector.projections().back().outputs();
}

std::vector<ProjectionSpec> VisionSpec::projections() const
{
    std::vector<ProjectionSpec> all;
    for (const LayerSpec &layer : layers)
        std::ranges::move(layer.projections(), std::back_inserter(all));
    std::ranges::move(connector.projections(), std::back_inserter(all));
    for (const Tap &tap : taps)
        std::ranges::move(tap.connector.projections(), std::back_inserter(all));
    return all;
}

std::vector<WeightSpec> VisionSpec::weights() const
{
    std::vector all{patchWeight, positionTable};
    if (patchBias)
        all.push_back(*patchBias);
    std::ranges::move(weightsOf(layers), std::back_inserter(all));
    std::ranges::move(connector.weights(), std::back_inserter(all));
    for (const Tap &tap : taps)
        std::ranges::move(tap.connector.weights(), std::back_inserter(all));
    return all;
}

int64_t VisionSpec::parameterCount() const
{
    int64_t count = 0;
    for (const WeightSpec &weight : weights())
        count += weight.isBuffer ? 0 : elementCount(weight.shape);
    return count;
}

bool namesImageEncoder(std::string_view name)
{
    constexpr std::array parts{"model.vision_model.", "model.connector.",    "model.visual.",
                               "model.vision_tower.", "model.embed_vision.", "model.multi_modal_projector."};
    return std::ranges::any_of(parts, [&](const char *part) { return contains(name, part); });
}

std::string encoderNameOf(const std::string &stored)
{
    const std::string name = replaceAll(stored, "vision_tower.vision_model.", "vision_tower.");
    return (name.starts_with("model.") ? "" : "model.") + replaceAll(name, "_projection_weight", "_projection.weight");
}

} // namespace luthier
