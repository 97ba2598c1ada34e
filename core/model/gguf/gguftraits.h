#pragma once

#include "core/model/modelconfig.h"

namespace luthier {

/// What llama.cpp takes for granted about one of its architectures.
struct GgufTraits {
    enum class Head { Either, AlwaysTied, NeverTied };
    enum class GateAndUp { AsStored, Apart, JoinedInExperts };

    std::string_view architecture;
    std::string_view withExperts;       ///< its name for a model that has any, if that differs
    std::string_view withoutRecurrence; ///< that of a dense model in which every layer attends, if that differs
    std::map<std::string_view, std::string_view> renamed; ///< roles that it calls otherwise
    std::vector<std::string_view> biases;                 ///< how the roles begin of the projections that may have one
    Activation activation = Activation::Silu;
    Head head = Head::Either;
    bool readsScales = false;
    bool needsSoftCaps = false;
    double fixedLogitCap = 0; ///< which it uses whatever the file says

    size_t slidingPeriod = 0; ///< the last of each so many layers sees all tokens; 0 if all do
    bool mayNeverSlide = false;
    bool listsSlidingLayers = false; ///< which then have heads of their own size
    size_t largeDepth = 0;           ///< with so many layers, it scales attention by hidden size / heads
    bool leavesScoresUnscaled = false;
    bool needsWholeHeads = false; ///< that add up to the hidden size
    bool needsAttentionBias = false;
    bool needsRecurrence = false;    ///< or a convolution, in some layer
    bool attendsAtIntervals = false; ///< rather than in the layers that have key-value heads
    bool needsDoubleWidth = false;   ///< in a recurrence, of the hidden size

    std::string_view ropeFactors; ///< the type of RoPE that it can read as a tensor of factors
    bool needsRopeFactors = false;
    bool pairsNeighbours = false; ///< in RoPE, rather than the halves of a head
    bool hasOneRopeBase = false;
    bool rotatesPartly = false;
    bool needsRopeSections = false;
    size_t noRopePeriod = 0;      ///< the last of each so many layers has no RoPE
    double yarnStrengthUnit = 0;  ///< it reads mscale_all_dim times this, or with 0 not at all
    bool roundsExactRamp = false; ///< even the released models have a YaRN ramp that it can only come near

    GateAndUp gateAndUp = GateAndUp::AsStored;
    bool startsDense = false;       ///< its first layers may have an MLP in place of experts
    bool mlpIsSharedExpert = false; ///< if it is beside experts
};

GgufTraits ggufTraitsOf(const ModelConfig &config);

} // namespace luthier
