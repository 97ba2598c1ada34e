#pragma once

#include "core/engine/nn/feedforward.h"
#include "core/engine/nn/selfattention.h"
#include "core/engine/ops/head.h"
#include "core/model/modelfiles.h"

namespace luthier {

/// The one decoder, shaped by a ModelConfig. It serves training and generation with the same weights and code.
class Decoder
{
public:
    enum class Weights { Frozen, Trainable };

    Decoder(ModelConfig config, const WeightSource &source, const Compute &compute, Weights weights);

    const ModelConfig &config() const { return m_config; }
    const Compute &compute() const { return m_compute; }
    const std::vector<Parameter> &parameters() const { return m_parameters; }

    /// The last layer's output, [tokens, hidden size]. Pick the rows that matter, then ask for one of the two below.
    at::Tensor forward(const Batch &batch, std::vector<Routing> *routings = nullptr) const;
    at::Tensor logits(const at::Tensor &rows) const;
    at::Tensor logProbabilities(const at::Tensor &rows, const at::Tensor &targets) const;

    /// As a Transformers folder with fp32 weights, without the tokenizer.
    void save(const fs::path &folder) const;

private:
    struct Layer {
        Norm attentionInputNorm;
        SelfAttention attention;
        Norm attentionOutputNorm;
        Norm mlpInputNorm;
        FeedForward feedForward;
        Norm mlpOutputNorm;
    };

    at::Tensor embed(const Batch &batch) const;

    ModelConfig m_config;
    Compute m_compute;
    at::Tensor m_embedding;
    at::Tensor m_learnedPositions;
    std::vector<Layer> m_layers;
    std::optional<Norm> m_finalNorm;
    ops::WeightPointer m_head;
    ops::HeadOptions m_headOptions;
    std::vector<Parameter> m_parameters;
};

/// Reads from `files`, which must outlive it.
WeightSource weightsFrom(const ModelFiles &files, StopCheck stopRequested = {});

} // namespace luthier
