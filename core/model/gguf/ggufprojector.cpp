#include "core/model/gguf/ggufprojector.h"

#include "core/base/strings.h"

namespace luthier {
namespace {

/// `names` has the first words of roles that llama.cpp spells otherwise.
void addEncoderTensors(std::vector<GgufTensor> &layout, const std::vector<WeightSpec> &weights,
                       const std::string &prefix, const std::map<std::string, std::string> &names = {})
{
    for (const WeightSpec &weight : weights) {
        std::string role = weight.role;
        if (const auto other = names.find(role.substr(0, role.rfind('.'))); other != names.end())
            role.replace(0, other->first.size(), other->second);
        const bool isProduct =
            weight.shape.size() == 2 && !contains(role, "_embd.") && role != "mm.input_projection.weight";
        layout.push_back({.name = prefix + role,
                          .shape = weight.shape.empty() ? Shape{1} : weight.shape,
                          .sources = {weight.name},
                          .sourceShape = weight.shape,
                          .care = isProduct ? GgufTensor::Care::Sensitive : GgufTensor::Care::Exact,
                          .offset = static_cast<float>(weight.offset)});
    }
}

/// llama.cpp takes [outputs, colours, rows, columns], once for each frame.
void addPatchWeights(std::vector<GgufTensor> &layout, const VisionSpec &vision)
{
    const Shape &stored = vision.patchWeight.shape;
    const int64_t pixels = vision.patchSide * vision.patchSide;
    const int64_t frames = stored.size() == 5 ? stored[2] : 1;
    for (int64_t frame = 0; frame < frames; ++frame) {
        addEncoderTensors(layout, {vision.patchWeight}, {});
        GgufTensor &tensor = layout.back();
        tensor.name += frame > 0 ? filled(".%1", frame) : "";
        tensor.shape = {vision.hiddenSize, 3, vision.patchSide, vision.patchSide};
        for (int64_t colour = 0; colour < 3; ++colour) {
            for (int64_t pixel = 0; pixel < pixels; ++pixel)
                tensor.columns.push_back(stored.size() == 2 ? 3 * pixel + colour
                                                            : (colour * frames + frame) * pixels + pixel);
        }
    }
}

std::vector<float> coloursIn(const Json &processor, const char *key, float unless)
{
    const Json &values = processor.at(key);
    if (processor.at("do_normalize") != true)
        return {unless, unless, unless};
    return values.is_array() ? values.get<std::vector<float>>() : std::vector(3, values.get<float>());
}

GgufMetadata describeEncoder(const ModelConfig &config, const Json &processor)
{
    constexpr int64_t nominalSide = 224; // where images have no one size
    const VisionSpec &vision = *config.vision;
    const LayerSpec &layer = vision.layers[0];
    const auto &attention = dynamic_cast<const AttentionSpec &>(*layer.mixer);
    const bool isStretched = vision.positions == VisionSpec::Positions::Stretched;
    GgufMetadata metadata{{"general.architecture", std::string("clip")},
                          {"general.type", std::string("mmproj")},
                          {"clip.has_vision_encoder", true},
                          {vision.projector == "gemma4v" ? "clip.vision.projector_type" : "clip.projector_type",
                           std::string(vision.projector)},
                          {layer.mlp->activation == Activation::Silu ? "clip.use_silu" : "clip.use_gelu", true},
                          {"clip.vision.attention.layer_norm_epsilon", static_cast<float>(layer.beforeMixer.epsilon)},
                          {"clip.vision.image_mean", coloursIn(processor, "image_mean", 0)},
                          {"clip.vision.image_std", coloursIn(processor, "image_std", 1)}};
    const auto add = [&](const char *key, int64_t count) {
        metadata[filled("clip.vision.%1", key)] = static_cast<uint32_t>(count);
    };
    add("projection_dim", config.hiddenSize);
    add("image_size", isStretched            ? vision.gridSide * vision.patchSide
                      : vision.imageSide > 0 ? vision.imageSide
                                             : nominalSide);
    add("patch_size", vision.patchSide);
    add("embedding_length", vision.hiddenSize);
    add("feed_forward_length", layer.mlp->size());
    add("block_count", std::ssize(vision.layers));
    add("attention.head_count", attention.heads);
    add(isStretched ? "spatial_merge_size" : "projector.scale_factor", vision.tokenSide);

    const Json size = valueOr(processor, "size", Json::object());
    if (vision.projector == "idefics3")
        add("preproc_image_size", size.at("longest_edge"));
    if (isStretched) {
        add("image_min_pixels", size.at("shortest_edge"));
        add("image_max_pixels", size.at("longest_edge"));
        std::vector<bool> isTapped(vision.layers.size());
        for (const VisionSpec::Tap &tap : vision.taps)
            isTapped[tap.layer] = true;
        metadata["clip.vision.is_deepstack_layers"] = isTapped;
    }
    return metadata;
}

} // namespace

GgufProjector GgufProjector::of(const ModelConfig &config, const Json &processor)
{
    const VisionSpec &vision = requireVision(config);
    GgufProjector projector{
        interpretJson("preprocessor_config.json", [&] { return describeEncoder(config, processor); })};
    std::vector<GgufTensor> &layout = projector.layout;
    addPatchWeights(layout, vision);
    addEncoderTensors(layout,
                      vision.patchBias ? std::vector{*vision.patchBias, vision.positionTable}
                                       : std::vector{vision.positionTable},
                      {});
    for (size_t index = 0; index < vision.layers.size(); ++index) {
        addEncoderTensors(layout, vision.layers[index].weights(), filled("v.blk.%1.", index),
                          {{"attn_norm", "ln1"},
                           {"attn_output", "attn_out"},
                           {"post_attention_norm", "attn_post_norm"},
                           {"ffn_norm", "ln2"},
                           {"post_ffw_norm", "ffn_post_norm"}});
    }
    addEncoderTensors(layout, vision.connector.weights(), {});
    for (const auto &[layer, connector] : vision.taps)
        addEncoderTensors(layout, connector.weights(), filled("v.deepstack.%1.", layer),
                          {{"v.post_ln", "norm"}, {"mm.0", "fc1"}, {"mm.2", "fc2"}});
    return projector;
}

} // namespace luthier
