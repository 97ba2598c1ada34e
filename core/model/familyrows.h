#pragma once

#include "core/model/family.h"

// The table of families, in a file for each group of them.
namespace luthier {

std::vector<Family> llamaFamilies();
std::vector<Family> qwenFamilies();
std::vector<Family> gemmaFamilies();
std::vector<Family> gptOssFamilies();
std::vector<Family> deepseekFamilies();
std::vector<Family> hybridFamilies();
std::vector<Family> otherFamilies();

inline TensorNames withQkNorm(TensorNames names)
{
    names.insert({{"attn_q_norm", "self_attn.q_norm"}, {"attn_k_norm", "self_attn.k_norm"}});
    return names;
}

} // namespace luthier
