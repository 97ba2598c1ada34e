#pragma once

#include "core/model/layout.h"

namespace luthier {

/// From a whole config.json. Refuses any other scheme by name.
StoredQuantization readStoredQuantization(const Json &file);
/// NVIDIA's ModelOpt notes in this file, and not always in config.json, that it has quantised the weights.
inline constexpr const char *modelOptFile = "hf_quant_config.json";
/// These refuse such weights, given that file or the folder that may hold it.
void refuseModelOptNotes(const Json &notes);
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
