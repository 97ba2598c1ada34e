#pragma once

#include "core/model/modelconfig.h"

// What a model takes in arithmetic and memory, from its layers' specs.
namespace luthier {

/// The multiplications and additions of a forward pass.
class FlopCounter
{
public:
    explicit FlopCounter(const ModelConfig &config);

    /// For `tokens` of one sequence that follow `earlier` ones.
    double layers(int64_t tokens, int64_t earlier = 0) const;
    double head(int64_t tokens) const { return m_head * static_cast<double>(tokens); }
    /// The part of layers() that only the tokens which reach the head need.
    double afterLastMixer(int64_t tokens) const { return m_afterLastMixer * static_cast<double>(tokens); }

private:
    double m_linear = 0;
    double m_afterLastMixer = 0;
    double m_head;
    std::map<int64_t, double> m_perKeyByWindow;
};

/// Counts of values for one token, each from the layer where it is largest.
struct LayerCost {
    int64_t keptValues = 0;   ///< for the backward pass, with no adapter
    int64_t mixerWidth = 0;   ///< what a mixer's last projection reads
    int64_t mixerOutputs = 0; ///< what all its projections give
    int64_t scoresPerKey = 0;
    bool holdsScores = false; ///< even where there is flash attention
    int64_t mlpWidth = 0;     ///< of one that all tokens pass

    int64_t keptByAll = 0;   ///< the sum of all layers' keptValues
    int64_t remadeByAll = 0; ///< the part of that which a CPU computes again instead
    /// What passes between layers beside the residual, with its gradients. Recomputing does not save it.
    int64_t carriedValues = 0;

    static LayerCost of(const ModelConfig &config);
};

/// What an image encoder takes for a tile of so many tokens.
struct TileCost {
    double flops = 0;        ///< of a forward pass
    int64_t residual = 0;    ///< the values that pass from layer to layer
    int64_t keptByOne = 0;   ///< layer, for the backward pass
    int64_t remadeByOne = 0; ///< see LayerCost::remadeByAll

    static TileCost of(const VisionSpec &vision, int64_t tokens);
};

/// The weights of the largest matrix that can be quantised.
int64_t largestMatrixOf(const ModelConfig &config);

/// The values that all mixers keep of a sequence while it is generated.
struct StateSize {
    int64_t perToken = 0;    ///< in the activations' type
    int64_t perSequence = 0; ///< in fp32

    static StateSize of(const ModelConfig &config);
};

} // namespace luthier
