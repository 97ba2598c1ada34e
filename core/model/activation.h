#pragma once

namespace luthier {

enum class Activation { Silu, Gelu, GeluTanh, ReluSquared };

/// A gate that gives (u + 1) · g · sigmoid(sharpness · g), for g of at most `limit` and u within ±`limit`.
struct GateClamp {
    float limit = 0; ///< 0 for an ordinary gate
    float sharpness = 1;

    bool isOn() const { return limit > 0; }
};

} // namespace luthier
