// How each kind of wrapper's config describes its image encoder.

#include "core/base/strings.h"
#include "core/model/configkeys.h"
#include "core/model/modelconfig.h"

#include <cmath>

namespace luthier {
namespace {

/// What a kind of encoder is read from.
struct EncoderConfig {
    const Json &file;
    const ModelConfig &text;
    const ConfigKeys &keys;
    const ModuleMaker &modules;
};

struct EncoderKind {
    std::vector<std::string_view> wrappers;
    Family family;
    /// All but the layers.
    void (*read)(const EncoderConfig &config, VisionSpec &spec);
};

int64_t rootOf(const char *key, int64_t square)
{
    const int64_t root = std::llround(std::sqrt(std::max<int64_t>(1, square)));
    if (root * root != square)
        throw unsupportedModel(filled("%1 = %2", key, square));
    return root;
}

void readSiglipInputs(const EncoderConfig &config, VisionSpec &spec)
{
    spec.imageSide = config.keys.size("image_size", 0, 4096);
    spec.gridSide = spec.imageSide / spec.patchSide;
    spec.patchWeight =
        config.modules.tensor("v.patch_embd.weight", {spec.hiddenSize, 3, spec.patchSide, spec.patchSide});
    spec.patchBias = config.modules.tensor("v.patch_embd.bias", {spec.hiddenSize});
    spec.positionTable =
        config.modules.tensor("v.position_embd.weight", {spec.gridSide * spec.gridSide, spec.hiddenSize});
    spec.connector.patchNorm = config.modules.norm("v.post_ln", spec.hiddenSize);
}

void readIdefics(const EncoderConfig &config, VisionSpec &spec)
{
    spec.projector = "idefics3";
    readSiglipInputs(config, spec);
    spec.tokenSide = valueOr<int32_t>(config.file, "scale_factor", 2);
    if (spec.tokenSide < 1 || spec.tokenSide > 16)
        throw unsupportedModel(filled("scale_factor = %1", spec.tokenSide));
    spec.connector.input = config.modules.projection(spec.hiddenSize * spec.patchesPerToken(),
                                                     {{"mm.model.fc", config.text.hiddenSize}}, false);
}

void readGemma3(const EncoderConfig &config, VisionSpec &spec)
{
    spec.projector = "gemma3";
    readSiglipInputs(config, spec);
    spec.tokenSide =
        spec.gridSide / rootOf("mm_tokens_per_image", valueOr<int32_t>(config.file, "mm_tokens_per_image", 256));
    ConnectorSpec &connector = spec.connector;
    connector.averages = true;
    connector.tokenNorm = config.modules.norm("mm.soft_emb_norm", spec.hiddenSize);
    connector.tokenNorm.centres = false;
    connector.tokenNorm.plusOne = true;
    connector.input =
        config.modules.projection(spec.hiddenSize, {{"mm.input_projection", config.text.hiddenSize}}, false);
    connector.input.modules[0].transposed = true;
    connector.input.modules[0].peftAdapts = false; // it is a bare parameter
}

std::vector<float> axialFrequencies(const ConfigKeys &keys)
{
    const Json parameters = keys.get("rope_parameters", Json::object());
    const auto type = valueOr<std::string>(parameters, "rope_type", "axial");
    if (type != "axial" && type != "default")
        throw unsupportedModel(filled("rope_type = %1", inQuotes(type)));
    if (keys.headSize() % 4 != 0)
        throw unsupportedModel(filled("head_dim = %1", keys.headSize()));
    const double theta = valueOr(parameters, "rope_theta", keys.positive("rope_theta", 1));
    std::vector<float> frequencies(keys.headSize() / 4);
    for (double index = 0; float &frequency : frequencies)
        frequency = static_cast<float>(std::pow(theta, -index++ / static_cast<double>(frequencies.size())));
    return frequencies;
}

ConnectorSpec qwenMerger(const EncoderConfig &config, const VisionSpec &spec, const std::string &name, bool normsToken)
{
    const ModuleMaker modules(config.keys, "model.visual." + name);
    const int64_t width = spec.hiddenSize * spec.patchesPerToken();
    ConnectorSpec connector;
    (normsToken ? connector.tokenNorm : connector.patchNorm) =
        modules.norm("v.post_ln", normsToken ? width : spec.hiddenSize);
    connector.input = modules.projection(width, {{"mm.0", width}}, true);
    connector.output = modules.projection(width, {{"mm.2", config.text.hiddenSize}}, true);
    return connector;
}

void readQwen(const EncoderConfig &config, VisionSpec &spec)
{
    const ConfigKeys &keys = config.keys;
    spec.projector = "qwen3vl_merger";
    spec.tokenSide = keys.size("spatial_merge_size", 0, 16);
    spec.gridSide = rootOf("num_position_embeddings", keys.size("num_position_embeddings"));
    spec.patchWeight =
        config.modules.tensor("v.patch_embd.weight", {spec.hiddenSize, 3, keys.size("temporal_patch_size", 0, 16),
                                                      spec.patchSide, spec.patchSide});
    spec.patchBias = config.modules.tensor("v.patch_embd.bias", {spec.hiddenSize});
    spec.positions = VisionSpec::Positions::Stretched;
    spec.positionTable =
        config.modules.tensor("v.position_embd.weight", {spec.gridSide * spec.gridSide, spec.hiddenSize});
    spec.frequencies = axialFrequencies(keys);
    spec.connector = qwenMerger(config, spec, "merger.", false);

    const bool hasTaps = config.text.wrapper->modelType.starts_with("qwen3_vl");
    const auto tapped = hasTaps ? keys.get("deepstack_visual_indexes", std::vector<int32_t>()) : std::vector<int32_t>();
    for (const int32_t layer : tapped) {
        if (layer <= (spec.taps.empty() ? -1 : spec.taps.back().layer) || layer >= keys.layerCount()
            || tapped.size() > config.text.layers.size())
            throw unsupportedModel("deepstack_visual_indexes = " + Json(tapped).dump());
        spec.taps.push_back(
            {layer, qwenMerger(config, spec, filled("deepstack_merger_list.%1.", spec.taps.size()), true)});
    }
    const auto sections = valueOr(config.text.ropes.at(0).parameters, "mrope_section",
                                  hasTaps ? std::vector{24, 20, 20} : std::vector{11, 11, 10});
    if (sections.size() != 3)
        throw unsupportedModel("mrope_section = " + Json(sections).dump());
    spec.ropeSections = {{sections[1], sections[2]}};
}

void readGemma4(const EncoderConfig &config, VisionSpec &spec)
{
    const ConfigKeys &keys = config.keys;
    spec.projector = "gemma4v";
    spec.tokenSide = keys.size("pooling_kernel_size", 0, 16);
    spec.gridSide = keys.size("position_embedding_size");
    spec.patchWeight =
        config.modules.tensor("v.patch_embd.weight", {spec.hiddenSize, 3 * spec.patchSide * spec.patchSide});
    spec.positions = VisionSpec::Positions::ByAxis;
    spec.positionTable = config.modules.tensor("v.position_embd.weight", {2, spec.gridSide, spec.hiddenSize});
    spec.frequencies = axialFrequencies(keys);
    spec.standInToken = valueOr<int32_t>(config.text.source, "pad_token_id", 0);
    if (spec.standInToken < 0 || spec.standInToken >= config.text.vocabularySize)
        throw unsupportedModel(filled("pad_token_id = %1", spec.standInToken));

    ConnectorSpec &connector = spec.connector;
    connector.averages = true;
    connector.scale = std::sqrt(spec.hiddenSize);
    for (const char *role : {"v.std_bias", "v.std_scale"}) {
        if (keys.get("standardize", false))
            connector.standardisers.emplace_back(config.modules.tensor(role, {spec.hiddenSize})).isBuffer = true;
    }
    connector.tokenNorm = config.modules.plainNorm(spec.hiddenSize);
    connector.input =
        config.modules.projection(spec.hiddenSize, {{"mm.input_projection", config.text.hiddenSize}}, false);
    connector.input.clamps = false;
}

Family siglipFamily(std::string_view defaults, TensorNames names)
{
    names.insert({{"attn_norm", "layer_norm1"},
                  {"attn_output", "self_attn.out_proj"},
                  {"ffn_norm", "layer_norm2"},
                  {"ffn_up", "mlp.fc1"},
                  {"ffn_down", "mlp.fc2"}});
    return {.defaults = defaults,
            .fixed = R"({"attention_bias": true, "mlp_bias": true, "position_embedding_type": null, "sees_all": true})",
            .spellings = R"({"layer_norm_eps": "rms_norm_eps"})",
            .names = std::move(names),
            .layerNorm = true,
            .ungatedMlp = true};
}

const std::vector<EncoderKind> &encoderKinds()
{
    static const std::vector<EncoderKind> kinds{
        {{"idefics3", "smolvlm"},
         siglipFamily(R"({"hidden_size": 1152, "intermediate_size": 3072, "num_hidden_layers": 12, "patch_size": 32,
                          "num_attention_heads": 16, "image_size": 224, "hidden_act": "gelu_pytorch_tanh"})",
                      {{"v.patch_embd.weight", "model.vision_model.embeddings.patch_embedding.weight"},
                       {"v.patch_embd.bias", "model.vision_model.embeddings.patch_embedding.bias"},
                       {"v.position_embd.weight", "model.vision_model.embeddings.position_embedding.weight"},
                       {"blk", "model.vision_model.encoder.layers"},
                       {"v.post_ln", "model.vision_model.post_layernorm"},
                       {"mm.model.fc", "model.connector.modality_projection.proj"}}),
         readIdefics},
        {{"gemma3"},
         siglipFamily(R"({"hidden_size": 768, "intermediate_size": 3072, "num_hidden_layers": 12, "patch_size": 16,
                          "num_attention_heads": 12, "image_size": 224, "hidden_act": "gelu_pytorch_tanh"})",
                      {{"v.patch_embd.weight", "model.vision_tower.embeddings.patch_embedding.weight"},
                       {"v.patch_embd.bias", "model.vision_tower.embeddings.patch_embedding.bias"},
                       {"v.position_embd.weight", "model.vision_tower.embeddings.position_embedding.weight"},
                       {"blk", "model.vision_tower.encoder.layers"},
                       {"v.post_ln", "model.vision_tower.post_layernorm"},
                       {"mm.soft_emb_norm", "model.multi_modal_projector.mm_soft_emb_norm"},
                       {"mm.input_projection", "model.multi_modal_projector.mm_input_projection"}}),
         readGemma3},
        {{"qwen3_vl", "qwen3_vl_moe", "qwen3_5", "qwen3_5_moe"},
         {.defaults = R"({"hidden_size": 1152, "intermediate_size": 4304, "num_hidden_layers": 27, "patch_size": 16,
                          "num_attention_heads": 16, "hidden_act": "gelu_pytorch_tanh", "spatial_merge_size": 2,
                          "temporal_patch_size": 2, "num_position_embeddings": 2304,
                          "deepstack_visual_indexes": [8, 16, 24]})",
          .fixed = R"({"attention_bias": true, "mlp_bias": true, "rms_norm_eps": 1e-6, "sees_all": true})",
          .spellings = R"({"depth": "num_hidden_layers", "num_heads": "num_attention_heads"})",
          .names = {{"v.patch_embd.weight", "model.visual.patch_embed.proj.weight"},
                    {"v.patch_embd.bias", "model.visual.patch_embed.proj.bias"},
                    {"v.position_embd.weight", "model.visual.pos_embed.weight"},
                    {"blk", "model.visual.blocks"},
                    {"attn_norm", "norm1"},
                    {"attn_qkv", "attn.qkv"},
                    {"attn_output", "attn.proj"},
                    {"ffn_norm", "norm2"},
                    {"ffn_up", "mlp.linear_fc1"},
                    {"ffn_down", "mlp.linear_fc2"},
                    {"v.post_ln", "norm"},
                    {"mm.0", "linear_fc1"},
                    {"mm.2", "linear_fc2"}},
          .layerNorm = true,
          .ungatedMlp = true},
         readQwen},
        {{"gemma4"},
         {.defaults = R"({"hidden_size": 768, "intermediate_size": 3072, "num_hidden_layers": 16, "patch_size": 16,
                          "num_attention_heads": 12, "num_key_value_heads": 12, "head_dim": 64, "rope_theta": 100,
                          "hidden_activation": "gelu_pytorch_tanh", "pooling_kernel_size": 3, "standardize": false,
                          "position_embedding_size": 10240, "use_clipped_linears": false})",
          .fixed = R"({"attention_multiplier": 1, "normalises_values": true, "sees_all": true,
                       "rotates_halves_apart": true})",
          .names = {{"v.patch_embd.weight", "model.vision_tower.patch_embedder.input_proj.weight"},
                    {"v.position_embd.weight", "model.vision_tower.patch_embedder.position_embedding_table"},
                    {"blk", "model.vision_tower.encoder.layers"},
                    {"attn_q", "self_attn.q_proj.linear"},
                    {"attn_k", "self_attn.k_proj.linear"},
                    {"attn_v", "self_attn.v_proj.linear"},
                    {"attn_q_norm", "self_attn.q_norm"},
                    {"attn_k_norm", "self_attn.k_norm"},
                    {"attn_output", "self_attn.o_proj.linear"},
                    {"post_attention_norm", "post_attention_layernorm"},
                    {"ffn_norm", "pre_feedforward_layernorm"},
                    {"ffn_gate", "mlp.gate_proj.linear"},
                    {"ffn_up", "mlp.up_proj.linear"},
                    {"ffn_down", "mlp.down_proj.linear"},
                    {"post_ffw_norm", "post_feedforward_layernorm"},
                    {"v.std_bias", "model.vision_tower.std_bias"},
                    {"v.std_scale", "model.vision_tower.std_scale"},
                    {"mm.input_projection", "model.embed_vision.embedding_projection"}}},
         readGemma4},
    };
    return kinds;
}

} // namespace

std::optional<VisionSpec> VisionSpec::read(const Json &file, const ModelConfig &text)
{
    const auto kind = std::ranges::find_if(encoderKinds(), [&](const EncoderKind &each) {
        return std::ranges::count(each.wrappers, text.wrapper->modelType) > 0;
    });
    const Json own = valueOr(file, "vision_config", Json());
    if (kind == encoderKinds().end() || !own.is_object())
        return std::nullopt;
    const ConfigKeys keys(kind->family, own);
    VisionSpec spec;
    spec.hiddenSize = keys.hiddenSize();
    spec.patchSide = keys.size("patch_size", 0, 64);
    while (std::ssize(spec.layers) < keys.layerCount())
        spec.layers.push_back(LayerSpec::read(keys, spec.layers));
    kind->read({file, text, keys, ModuleMaker(keys)}, spec);
    if (spec.tokenSide < 1 || spec.gridSide < 1
        || (spec.positions == Positions::OnGrid && spec.gridSide % spec.tokenSide != 0))
        throw unsupportedModel(filled("image_size = %1", spec.imageSide));
    spec.source = {spec.projector, spec.tokenSide, spec.taps.size(), keys.values()};
    return spec;
}

} // namespace luthier
