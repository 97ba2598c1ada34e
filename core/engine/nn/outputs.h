#pragma once

#include "core/engine/nn/decoder.h"

namespace luthier {

/// A sequence with no state or prefix, and the positions in it, rising, whose outputs are needed.
struct Passage {
    Sequence sequence;
    std::vector<int64_t> positions;
};

/// The last layer's outputs at those positions, one passage after another. It computes a shared start once, and nothing
/// after a passage's last position. The passages have one adapter and one dropout key.
at::Tensor outputsOf(const Decoder &decoder, const std::vector<Passage> &passages, bool shares = true);

} // namespace luthier
