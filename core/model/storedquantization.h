#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace luthier {

/// What config.json's quantization_config says of the model's files.
struct StoredQuantization {
    enum class Format { None, Nf4, Fp8, Mxfp4 };

    Format format = Format::None;
    /// FP8 has one scale for each tile of this size, or with zeros one for each matrix.
    int64_t tileRows = 0;
    int64_t tileColumns = 0;
    std::vector<std::string> skippedModules; ///< patterns of those that stay plain

    bool exists() const { return format != Format::None; }
};

} // namespace luthier
