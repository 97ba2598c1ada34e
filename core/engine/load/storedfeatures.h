#pragma once

#include "core/engine/nn/decoder.h"

namespace luthier {

/// Has the decoder keep what its frozen image encoder computes in the home's FeatureCache. `files` have that encoder.
void keepFeaturesOnDisk(const Decoder &decoder, const ModelFiles &files);

} // namespace luthier
