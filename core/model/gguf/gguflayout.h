#pragma once

#include "core/model/gguf/ggufarchitecture.h"
#include "core/model/layout.h"

namespace luthier {

/// One tensor of a GGUF file, and how it is made from Transformers' tensors.
struct GgufTensor {
    /// How much a quantised file may round it.
    enum class Care { Exact, Sensitive, Ordinary };

    std::string name;
    Shape shape;                      ///< the outermost dimension first
    std::vector<std::string> sources; ///< whose values follow one another, as the experts' do
    Shape sourceShape;
    Care care = Care::Exact;
    std::vector<float> values; ///< of one without sources

    // What is done to each source, in this order. A vector counts as a column.
    bool transposed = false;
    float offset = 0;
    bool isLogOfNegative = false; ///< the file holds -exp() of it
    int64_t scaledRows = 0;       ///< the first so many are multiplied by `scale`
    double scale = 1;
    std::vector<int64_t> rows; ///< the ones that it takes, in this order; empty for all
    std::vector<int64_t> columns;
    int64_t transposedHeads = 0; ///< the rows fall into so many equal blocks, and each is transposed
};

std::vector<GgufTensor> ggufLayout(const ModelConfig &config, const GgufArchitecture &architecture);

} // namespace luthier
