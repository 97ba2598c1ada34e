#pragma once

#include "core/engine/nn/frozentable.h"
#include "core/engine/nn/imagereader.h"
#include "core/engine/nn/layer.h"
#include "core/engine/nn/weightsource.h"
#include "core/engine/ops/head.h"
#include "core/model/cost.h"

#include <memory>
#include <vector>

namespace luthier {

/// Is told how far a decoder's passes have come.
class LayerObserver
{
public:
    virtual ~LayerObserver() = default;
    virtual void forwardReaches(int64_t layer) = 0;
    /// The gradients of all later layers are complete by then.
    virtual void backwardReaches(int64_t layer) = 0;
};

/// The one decoder, shaped by a ModelConfig. It serves training and generation with the same weights and code.
class Decoder
{
public:
    enum class Weights { Frozen, Trainable, TrainableWithEncoder };
    /// What a layer keeps for the backward pass. All three give the same numbers.
    enum class Activations { Kept, Recomputed, RecomputedFromHost };

    Decoder(ModelConfig config, const WeightSource &source, const Compute &compute, Weights weights,
            const Storage &storage = {});
    /// Adapters and recomputed layers point to it.
    Decoder(const Decoder &) = delete;
    Decoder &operator=(const Decoder &) = delete;

    const ModelConfig &config() const { return m_config; }
    const Compute &compute() const { return m_compute; }
    const std::vector<Parameter> &parameters() const { return m_parameters; }
    /// In fp32, as [outputs, inputs], and dequantised. The head has its name even where it is tied.
    at::Tensor matrix(const std::string &name) const;
    /// One output of it, as [1, inputs].
    at::Tensor row(const std::string &name, int64_t output) const;
    /// x · matrix(name)ᵀ, for x in fp32.
    at::Tensor product(const at::Tensor &x, const std::string &name) const;
    const ops::WeightPointer &headOf(const Adapter *adapter) const;
    /// Refuses a model that cannot read these. The error has no place.
    void requireReadable(std::span<const ImageRun> images) const;
    /// Null for such a model.
    ImageReader *imageReader() const { return m_images.get(); }

    void setActivations(Activations activations) { m_activations = activations; }
    void setObserver(LayerObserver *observer) { m_observer = observer; }

    /// Whether a Pass may have stateTables.
    bool readsStateTables() const;
    const StateLayout &stateLayout() const { return m_stateLayout; }
    /// Whether forward() waits for a GPU within its layers.
    bool waitsForDevice() const;

    /// The last layer's output, [tokens, hidden size]. Those of its rows that matter go to logits() or the like.
    at::Tensor forward(const Batch &batch, std::vector<Routing> *routings = nullptr) const;
    /// The same for some rows, so that the last layer ends at its mixer for all others.
    at::Tensor forwardTo(const Batch &batch, const std::vector<int64_t> &rows) const;
    /// forward() in two parts, of which only the first copies anything to the device, or extends the states.
    Pass prepare(Batch batch) const;
    at::Tensor forward(const Pass &pass, std::vector<Routing> *routings = nullptr) const;
    at::Tensor logits(const at::Tensor &rows, const Adapter *adapter) const;
    at::Tensor logProbabilities(const at::Tensor &rows, const at::Tensor &targets, const Adapter *adapter,
                                double temperature = 1) const;
    at::Tensor divergences(const at::Tensor &rows, const ops::Teacher &teacher, const Adapter *adapter,
                           double temperature) const;

    /// The model FLOPs of all passes so far. A pass that records gradients counts its backward pass, but no
    /// recomputing.
    double flopsDone() const { return m_flopsDone + (m_images ? m_images->flopsDone() : 0); }

private:
    WeightRows rowsNamed(const std::string &name) const;
    void readImages(Pass &pass) const;
    at::Tensor embed(const Pass &pass) const;
    at::Tensor recompute(const Layer &layer, const at::Tensor &x, const std::shared_ptr<const Pass> &kept,
                         Layer::Aside &aside) const;
    void count(double forwardFlops) const;

    ModelConfig m_config;
    Compute m_compute;
    FlopCounter m_flops{m_config};
    mutable double m_flopsDone = 0;
    bool m_isTrainable;
    std::optional<FrozenTable> m_embeddingAside;
    at::Tensor m_embedding; ///< if it is not kept aside
    at::Tensor m_learnedPositions;
    std::optional<LayerInputs> m_layerInputs;
    StateLayout m_stateLayout;
    std::vector<Layer> m_layers;
    std::optional<Norm> m_finalNorm;
    ops::WeightPointer m_head;
    std::unique_ptr<ImageReader> m_images;
    ops::HeadOptions m_headOptions;
    std::vector<Parameter> m_parameters;
    std::unordered_map<std::string, WeightRows> m_matrices;
    Activations m_activations = Activations::Kept;
    LayerObserver *m_observer = nullptr;
};

} // namespace luthier
