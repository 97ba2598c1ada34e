#pragma once

#include <cstdint>
#include <string>

namespace luthier {

// A first guess from the parameter count alone, which is all that a search result gives. It assumes examples of
// about 512 tokens and recomputed layers.

struct ModelSize {
    double parameters = 0;          ///< 0 if not known
    double tables = parameters / 5; ///< of those, the embeddings' and the head's, which are never quantised
    bool comesQuantized = false;    ///< in about 4 bits
};

/// The most that fits.
enum class Fit { None, Qlora, Lora, AllWeights };

bool trainsOnGpu();
/// That of the first NVIDIA GPU, or else main memory.
uint64_t trainingMemoryBytes();

/// The most parameters that QLoRA can train in this much memory.
int64_t largestTrainable(uint64_t memoryBytes);

Fit fitOf(const ModelSize &size, uint64_t memoryBytes);
/// For a table.
std::string nameOf(Fit fit);
/// Which kinds of training fit, as a sentence.
std::string describeFit(const ModelSize &size, uint64_t memoryBytes);

} // namespace luthier
