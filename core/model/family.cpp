#include "core/model/family.h"

#include "core/base/strings.h"
#include "core/model/familyrows.h"
#include "core/model/modules.h"

#include <algorithm>

namespace luthier {
namespace {

const TensorNames llamaNames{
    {"token_embd", "model.embed_tokens"}, {"output_norm", "model.norm"},       {"blk", "model.layers"},
    {"attn_norm", "input_layernorm"},     {"attn_q", "self_attn.q_proj"},      {"attn_k", "self_attn.k_proj"},
    {"attn_v", "self_attn.v_proj"},       {"attn_output", "self_attn.o_proj"}, {"ffn_norm", "post_attention_layernorm"},
    {"ffn_gate", "mlp.gate_proj"},        {"ffn_up", "mlp.up_proj"},           {"ffn_down", "mlp.down_proj"}};

const Wrapper wrappers[] = {
    {.modelType = "gemma3", .textModelType = "gemma3_text", .tiesHead = true},
    {.modelType = "gemma4", .textModelType = "gemma4_text", .tiesHead = true},
    {.modelType = "gemma4_unified", .textModelType = "gemma4_unified_text", .tiesHead = true},
    {.modelType = "idefics3", .textModelType = "llama", .nameInMemory = "model.text_model"},
    {.modelType = "smolvlm", .textModelType = "llama", .nameInMemory = "model.text_model"},
    {.modelType = "mistral3", .textModelType = "mistral", .tiesHead = true},
    {.modelType = "qwen3_vl", .textModelType = "qwen3_vl_text"},
    {.modelType = "qwen3_vl_moe", .textModelType = "qwen3_vl_moe_text"},
    {.modelType = "qwen3_5", .textModelType = "qwen3_5_text"},
    {.modelType = "qwen3_5_moe", .textModelType = "qwen3_5_moe_text"},
};

} // namespace

std::string_view Family::nameOf(std::string_view role) const
{
    for (const TensorNames *known : {&names, &llamaNames}) {
        if (const auto found = known->find(role); found != known->end())
            return found->second;
    }
    return {};
}

std::span<const Family> families()
{
    static const std::vector<Family> table = [] {
        std::vector<Family> all;
        for (const auto rows : {
                 llamaFamilies,
                 qwenFamilies,
                 gemmaFamilies,
                 gptOssFamilies,
                 deepseekFamilies,
                 hybridFamilies,
                 otherFamilies,
             })
            std::ranges::move(rows(), std::back_inserter(all));
        return all;
    }();
    return table;
}

const Family *findFamily(std::string_view modelType)
{
    const auto found = std::ranges::find(families(), modelType, &Family::modelType);
    return found == families().end() ? nullptr : &*found;
}

const Wrapper *findWrapper(std::string_view modelType)
{
    const Wrapper *found = std::ranges::find(wrappers, modelType, &Wrapper::modelType);
    return found == std::end(wrappers) ? nullptr : found;
}

bool namesEmbeddings(std::string_view word)
{
    return std::ranges::any_of(families(),
                               [&](const Family &family) { return lastWordOf(family.nameOf("token_embd")) == word; });
}

} // namespace luthier
