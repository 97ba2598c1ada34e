#pragma once

namespace luthier {

enum class Activation { Silu, Gelu, GeluTanh };

} // namespace luthier
