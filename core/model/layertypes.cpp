#include "core/model/layertypes.h"

#include "core/base/strings.h"
#include "core/model/configkeys.h"

#include <algorithm>

namespace luthier {
namespace {

/// Null if config.json has only a rule for them.
Json listedTypes(const ConfigKeys &keys)
{
    static const std::map<char, std::string> letters{
        {'M', "linear_attention"}, {'*', "full_attention"}, {'-', "mlp"}, {'E', "moe"}};
    Json types = keys.get("layer_types", Json());
    if (!types.is_null())
        return types;
    for (const char letter : keys.get<std::string>("hybrid_override_pattern", {})) {
        if (!letters.contains(letter))
            throw unsupportedModel(tr("the layer type %1", inQuotes(std::string(1, letter))));
        types.push_back(letters.at(letter));
    }
    return types;
}

bool slidesByRule(const ConfigKeys &keys, int64_t index)
{
    if (keys.reads("sliding_window_pattern"))
        return (index + 1) % keys.size("sliding_window_pattern") != 0;
    if (!keys.reads("no_rope_layer_interval"))
        return index >= keys.get<int64_t>("max_window_layers", 0);
    const Json rotates = keys.get("no_rope_layers", Json());
    return keys.get("use_sliding_window", false)
           && (rotates.is_null() ? (index + 1) % keys.size("no_rope_layer_interval") == 0 : rotates.at(index) == 0);
}

std::string typeByRule(const ConfigKeys &keys, int64_t index)
{
    if (keys.reads("default_layer_type"))
        return keys.values().at("default_layer_type");
    if (keys.reads("full_attention_interval"))
        return (index + 1) % keys.size("full_attention_interval") == 0 ? "full_attention" : "linear_attention";
    if (keys.reads("full_attn_idxs"))
        return keys.get("full_attn_idxs", Json()).is_null() || keys.lists("full_attn_idxs", index) ? "full_attention"
                                                                                                   : "conv";
    return slidesByRule(keys, index) ? "sliding_attention" : "full_attention";
}

} // namespace

std::vector<std::string> readLayerTypes(const ConfigKeys &keys)
{
    const Json listed = listedTypes(keys);
    const int64_t count = keys.get("layers_have_one_part", false)
                              ? std::ssize(listed)
                              : keys.size("num_hidden_layers", 0, ConfigKeys::maxCount);
    if (count < 1 || count > ConfigKeys::maxCount)
        throw unsupportedModel(filled("num_hidden_layers = %1", count));
    std::vector<std::string> types;
    for (int64_t index = 0; index < count; ++index) {
        const std::string type = listed.is_null() ? typeByRule(keys, index) : listed.at(index).get<std::string>();
        types.push_back(type == "mamba" ? "linear_attention" : type == "attention" ? "full_attention" : type);
    }
    if (keys.get("last_layer_is_full", false))
        types.back() = "full_attention";
    return types;
}

} // namespace luthier
