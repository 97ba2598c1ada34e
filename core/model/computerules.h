#pragma once

#include "core/model/quantization.h"

#include <algorithm>
#include <cstdint>
#include <string_view>

// The rules that decide how much memory the engine takes. The engine follows them, and the predictions count by them.
namespace luthier {

/// The number type of the arithmetic. The names are those of the setting model.precision.
enum class Precision { Fp32, Bf16, Fp16 };

const char *nameOf(Precision precision);
/// `asked` is a name, or auto: bf16 where the hardware multiplies it natively, and else fp16 on a GPU and fp32 on a
/// CPU.
Precision choosePrecision(std::string_view asked, bool onGpu, bool multipliesBf16);

inline double bytesEach(Precision precision)
{
    return precision == Precision::Fp32 ? 4 : 2;
}

/// What decides the fastest matrix route of a CPU.
struct ProcessorTraits {
    bool hasAvx2 = true;
    bool hasBf16Tiles = false; ///< Intel's AMX, which only oneDNN uses

    /// As far as LUTHIER_CPU lets the engine use them.
    static ProcessorTraits here();

    /// What train.matrix_route: auto stands for.
    const char *fastestRoute(Precision precision) const;
};

/// The tokens whose logits are held at once. Under about a hundred, reading the head costs more than multiplying by it.
inline int64_t headChunkTokens(int64_t vocabularySize, bool onGpu)
{
    return std::max<int64_t>(128, (int64_t{1} << (onGpu ? 27 : 24)) / vocabularySize);
}

/// The builtin route holds the logits of only a slab of the vocabulary, unless it needs the head's own gradient.
constexpr int64_t headSlabOutputs = 4608;
constexpr int64_t headSlabTokens = 1056;

/// Whether frozen weights that are stored in 16 bits stay so, rather than take the type of the arithmetic.
inline bool keepsWeightsNarrow(bool isQuantized, bool inFp32, bool onBuiltinRoute)
{
    return isQuantized || (inFp32 && onBuiltinRoute);
}

/// On a CPU, a frozen image encoder reads one layer at a time from its files, and takes tiles through it until they
/// have this many patches.
constexpr int64_t patchesTogether = 8192;

/// NF4 has one fp32 scale for this many weights.
constexpr int64_t nf4BlockWeights = 64;
/// MXFP4 has one power of two for this many.
constexpr int64_t mxfp4BlockWeights = 32;

/// Between 192 and 256, only some cards have the backward pass.
inline bool suitsFlashAttention(int64_t headSize)
{
    return headSize % 8 == 0 && (headSize <= 192 || headSize == 256);
}

/// The scores that a GPU holds at once where it cannot use flash attention: with a soft cap, in fp32 or before Ampere.
constexpr int64_t maxAttentionScores = int64_t{1} << 26;

/// How much is generated at once.
struct GenerationLimits {
    int64_t replies = 64;
    int64_t cachedTokens = 32768; ///< with every reply at its longest
    int64_t promptTokens = 1024;  ///< a step; reading a long prompt in parts also keeps the other requests moving

    bool allow(int64_t replyCount, int64_t tokens) const { return replyCount <= replies && tokens <= cachedTokens; }
};

/// GRPO computes a prompt with as many of its replies as fit in a part, and always with one.
inline bool replyFitsInPiece(int64_t pieceTokens, int64_t replyTokens, int64_t partTokens)
{
    return pieceTokens + replyTokens <= partTokens;
}

} // namespace luthier
