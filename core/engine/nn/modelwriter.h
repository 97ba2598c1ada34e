#pragma once

#include "core/model/filelayout.h"

#include <ATen/core/Tensor.h>

namespace luthier {

/// Gives one of expectedTensors(), in any type and on any device.
using TensorSource = std::function<at::Tensor(const std::string &name)>;

/// Writes config.json and the weights, one tensor at a time and in files of at most about `shardBytes`. It asks
/// `source` for each part once, in the layout's order. `beforeTensor` gets the share done.
void saveModel(const fs::path &folder, const FileLayout &layout, const TensorSource &source,
               uint64_t shardBytes = UINT64_MAX, const std::function<void(double)> &beforeTensor = {});

} // namespace luthier
