#pragma once

#include <string_view>

namespace luthier {

/// How the frozen linear layers are held. The names are those of the setting model.quantize.
enum class Quantization { None, Nf4, Int8 };

inline const char *nameOf(Quantization quantization)
{
    return quantization == Quantization::Nf4 ? "nf4" : quantization == Quantization::Int8 ? "int8" : "none";
}

inline Quantization quantizationNamed(std::string_view name)
{
    return name == "nf4" ? Quantization::Nf4 : name == "int8" ? Quantization::Int8 : Quantization::None;
}

} // namespace luthier
