#pragma once

#include "core/model/modeltensor.h"

namespace luthier {

/// The tensors that `stored` stands for, by their names in the files. A quantised one has taken in its scales.
/// Refuses scales that are missing or do not fit.
std::map<std::string, ModelTensor> withTheirScales(std::map<std::string, StoredTensor> stored,
                                                   const StoredQuantization &quantization, const fs::path &folder);

} // namespace luthier
