#pragma once

#include "core/model/computerules.h"
#include "core/model/modelconfig.h"

// The one account of what a model takes in memory: for a run, a TPU's chip, the chat service and a search result.
namespace luthier {

/// What a device holds at a job's peak, in bytes.
struct MemoryEstimate {
    double program = 0; ///< the libraries, the tokenizer and the index of the data
    double weights = 0;
    double gradients = 0;
    double optimizer = 0;
    double activations = 0;
    double cache = 0; ///< of keys and values, if the peak comes while generating

    /// The weights, gradients and moments of this many trained parameters.
    static MemoryEstimate ofTrained(double parameters, bool hasByteMoments = false);

    double total() const { return program + weights + gradients + optimizer + activations + cache; }

    struct Part {
        const char *key;
        Message label;
        double bytes;
    };
    std::vector<Part> parts() const;
};

/// Of one weight, with its share of the scales.
double quantizedBytesEach(Quantization quantization);
/// Of one plain weight in the model's files.
double storedBytesEach(const ModelConfig &config);
/// Of the decoder's weights in those files.
double weightFileBytes(const ModelConfig &config);
/// The values of the per-layer embeddings. Frozen, they are kept aside: a CPU looks them up in the model's safetensors
/// files, and otherwise they stay on the host in the type of their files.
int64_t layerTableSize(const ModelConfig &config);
/// Whether a frozen model's embeddings are kept aside too: if the head does not need them, and they can stay in their
/// files or memory is dear enough to quantise.
bool keepsEmbeddingsAside(const ModelConfig &config, Quantization quantization, bool canStayInFiles);
/// What a model's frozen weights take on their device. `isBuiltin` says whether a CPU's builtin route multiplies by
/// them.
double frozenWeightBytes(const ModelConfig &config, Quantization quantization, Precision precision, bool isBuiltin,
                         bool onGpu, bool hasSafetensors = true);
/// What generation keeps of each token.
double cacheBytesPerToken(const ModelConfig &config, Precision precision);
/// What it keeps of each reply, however long: the states of recurrences and convolutions.
double stateBytesPerReply(const ModelConfig &config);
/// `gpuBytes` is all of a GPU's memory, so that the limits do not depend on what else runs there. A CPU has none.
GenerationLimits generationLimitsOf(const ModelConfig &config, Precision precision, std::optional<uint64_t> gpuBytes);

} // namespace luthier
