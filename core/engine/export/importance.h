#pragma once

#include "core/tasks/models/modellocation.h"

#include <ATen/core/Tensor.h>

#include <map>

namespace luthier {

/// The mean square of each input of a matrix, by the name of its weight. A quantiser spends its precision by it.
using Importance = std::map<std::string, at::Tensor>;

/// On a sample of the training rows of the checkpoint's run. Without those it is empty, and the watcher is told why.
Importance measureImportance(const ModelLocation &location, const Watcher &watcher);

} // namespace luthier
