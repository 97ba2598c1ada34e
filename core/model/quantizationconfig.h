#pragma once

#include "core/model/layout.h"

namespace luthier {

/// From a whole config.json. Refuses any other scheme by name.
StoredQuantization readStoredQuantization(const Json &file);
/// Refuses a folder whose weights NVIDIA's ModelOpt has quantised, which it notes in this file and not in config.json.
inline constexpr const char *modelOptFile = "hf_quant_config.json";
void refuseModelOpt(const fs::path &folder);
Error unsupportedQuantization(const std::string &scheme);

/// "NF4", "FP8" or "MXFP4".
const char *titleOf(const StoredQuantization &quantization);

/// The weights that the model's files hold quantised, as far as config.json tells.
struct StoredQuantizedWeights {
    int64_t count = 0;
    double bytes = 0; ///< in memory, with their scales

    static StoredQuantizedWeights of(const ModelConfig &config);
};

} // namespace luthier
