#include "core/tasks/models/recommended.h"

#include <algorithm>

namespace luthier {
namespace {

constexpr Recommended recommendations[] = {
    {"Qwen/Qwen3.6-35B-A3B", {34.7e9, 1e9}, true},
    {"google/gemma-4-31B-it", {30.7e9, 1.4e9}, true},
    {"zai-org/GLM-4.7-Flash", {29.9e9, 0.6e9}},
    {"Qwen/Qwen3.6-27B", {26.9e9, 2.5e9}, true},
    {"google/gemma-4-26B-A4B-it", {25.2e9, 0.7e9}, true},
    {"openai/gpt-oss-20b", {20.9e9, 1.2e9, true}},
    {"Qwen/Qwen3.5-9B", {9e9, 2e9}, true},
    {"google/gemma-4-E4B-it", {7.5e9, 3.5e9}, true},
    {"google/gemma-4-E2B-it", {4.6e9, 2.8e9}, true},
    {"Qwen/Qwen3.5-4B", {4.2e9, 0.6e9}, true},
    {"HuggingFaceTB/SmolLM3-3B", {3.1e9, 0.3e9}},
    {"Qwen/Qwen3.5-2B", {1.9e9, 0.5e9}, true},
    {"LiquidAI/LFM2.5-1.2B-Instruct", {1.2e9, 0.1e9}},
    {"Qwen/Qwen3.5-0.8B", {0.75e9, 0.25e9}, true},
    {"HuggingFaceTB/SmolVLM-256M-Instruct", {0.256e9, 0.15e9}, true},
    {"HuggingFaceTB/SmolLM2-135M-Instruct", {0.135e9, 0.03e9}},
};

} // namespace

std::vector<Recommended> recommendedModels(uint64_t memoryBytes)
{
    const uint64_t usable = memoryBytes / 20 * 19; // a model that fits only just is no good first choice
    std::vector<Recommended> fitting;
    std::ranges::copy_if(recommendations, std::back_inserter(fitting),
                         [&](const Recommended &model) { return fitOf(model.size, usable) != Fit::None; });
    return fitting;
}

ModelSize sizeOfModel(std::string_view id, int64_t parameters)
{
    const Recommended *found = std::ranges::find(recommendations, id, &Recommended::id);
    return found == std::end(recommendations) ? ModelSize{static_cast<double>(parameters)} : found->size;
}

} // namespace luthier
