#pragma once

#include "core/engine/export/importance.h"
#include "core/engine/load/mergedweights.h"
#include "core/model/gguf/gguflayout.h"

namespace luthier {

/// The size of the tensors in a file of this type, which is one of exportTypes().
uint64_t ggufBytes(const std::vector<GgufTensor> &layout, const std::string &type);

/// Holds one tensor at a time, and syncs the file. `beforeTensor` gets the share done.
void writeGguf(const fs::path &path, const GgufMetadata &metadata, const std::vector<GgufTensor> &layout,
               const std::string &type, const MergedWeights &weights, const Importance &importance,
               const std::function<void(double)> &beforeTensor);

/// Fails unless every row of every tensor in the file is that of `weights`, to within the rounding of its type. A
/// quantised model's predictions differ too much anyway to show every fault.
void checkGgufTensors(const fs::path &path, const std::vector<GgufTensor> &layout, const MergedWeights &weights,
                      const StopCheck &stopRequested);

} // namespace luthier
