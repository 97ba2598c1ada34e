#include "core/model/sizepresets.h"

#include <algorithm>
#include <array>

namespace luthier {
namespace {

struct Preset {
    std::string_view name; ///< about its parameters, without the embeddings
    int64_t layers;
    int64_t hidden;
    int64_t mlp;
    int64_t heads;
    int64_t keyValueHeads;
};

constexpr std::array presets{Preset{"1m", 4, 128, 512, 4, 4}, Preset{"10m", 6, 384, 1024, 6, 6},
                             Preset{"100m", 30, 576, 1536, 9, 3}, Preset{"300m", 32, 960, 2560, 15, 5},
                             Preset{"1b", 16, 2048, 8192, 32, 8}};

} // namespace

std::optional<ModelConfig> presetConfig(std::string_view name, int64_t vocabularySize)
{
    const auto *preset = std::ranges::find(presets, name, &Preset::name);
    if (preset == presets.end())
        return std::nullopt;
    return parseModelConfig({{"model_type", "llama"},
                             {"vocab_size", vocabularySize},
                             {"hidden_size", preset->hidden},
                             {"intermediate_size", preset->mlp},
                             {"num_hidden_layers", preset->layers},
                             {"num_attention_heads", preset->heads},
                             {"num_key_value_heads", preset->keyValueHeads},
                             {"max_position_embeddings", 8192},
                             {"rms_norm_eps", 1e-5},
                             {"tie_word_embeddings", true}});
}

} // namespace luthier
