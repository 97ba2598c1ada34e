#pragma once

#include "core/base/file.h"
#include "core/engine/cluster/parallelism.h"
#include "core/engine/cluster/team.h"
#include "core/engine/nn/parameter.h"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace luthier {

/// Each member holds some rows of every matrix, with their gradients and moments, as in ZeRO-3 (Rajbhandari et al.,
/// 2020). A layer is whole only while a pass is in it or in the one before, and then in the activations' type. The
/// embeddings and head are whole only during a round. Other weights are small, and are replicated.
class Sharding : public Parallelism
{
public:
    Sharding(const Team &team, int64_t layers, at::ScalarType activations);

    /// Keeps this member's rows of a parameter that has just been loaded, and frees the rest.
    void take(const Parameter &parameter);

    const std::vector<Parameter> &ownParameters() const override { return m_own; }
    void forwardReaches(int64_t layer) override;
    void backwardReaches(int64_t layer) override;
    void beginRound(bool) override;
    void endRound() override;
    void endPass() override;
    at::Tensor wholeNorms(const at::Tensor &own) const override;
    void withWholeModel(const std::function<void()> &work) override;
    at::Tensor whole(const std::string &name, const at::Tensor &own) const override;
    void save(const fs::path &file, const NamedTensors &own) const override;
    void load(const fs::path &file, const NamedTensors &own) const override;

private:
    struct Matrix {
        Parameter whole;
        at::Tensor own;
    };
    /// How a tensor of the model's files is cut.
    struct Cut {
        int64_t dimension;
        int64_t rows;
    };

    at::Tensor shareOf(int64_t member, const at::Tensor &tensor, int64_t dimension = 0) const;
    /// Calls `visit` with each member's rows of `whole`, and with their place in `own` if they are this member's.
    void forEachShare(const Parameter &parameter, const at::Tensor &whole, const at::Tensor &own,
                      const std::function<void(int64_t, const at::Tensor &, const at::Tensor &)> &visit) const;
    std::optional<Cut> cutOf(const std::string &name) const;
    /// The embeddings and the head, in place, as they are too large to pass through a copy.
    void gatherTables() const;
    /// The result waits for the layer's rows, and puts them in place.
    [[nodiscard]] Team::Pending startGather(int64_t layer) const;
    int64_t layerAt(int64_t stage) const { return stage < m_layers ? stage : 2 * m_layers - 1 - stage; }
    int64_t lastStage() const { return (m_learns ? 2 : 1) * m_layers - 1; }
    void release(int64_t layer);
    void scatterGradients(int64_t layer);
    void advanceTo(int64_t stage);

    const Team &m_team;
    int64_t m_layers;
    at::ScalarType m_activations;
    std::map<int64_t, std::vector<Matrix>> m_matrices; ///< by layer
    std::map<std::string, Cut> m_cuts;
    std::vector<Parameter> m_own;
    std::vector<Parameter> m_vectors;
    /// A round goes through the layers and, if it learns, back. This counts the stages that it has entered.
    int64_t m_stages = 0;
    bool m_learns = false;
    Team::Pending m_nextLayer;
    bool m_isWhole = false;
    std::vector<Team::Pending> m_pending;
};

} // namespace luthier
