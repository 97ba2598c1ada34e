#pragma once

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/engine/cluster/parallelism.h"
#include "core/engine/cluster/team.h"
#include "core/engine/load/loadedmodel.h"
#include "core/engine/nn/adapter.h"
#include "core/engine/nn/compute.h"
#include "core/engine/nn/decoder.h"
#include "core/engine/nn/parameter.h"
#include "core/engine/nn/scoring.h"
#include "core/engine/train/startingmodel.h"
#include "core/tasks/plan/computeplan.h"
#include "core/tasks/plan/plan.h"

#include <memory>
#include <optional>
#include <vector>

namespace luthier {

/// The model being trained: a frozen decoder with an adapter, or a decoder of which every weight learns.
class TrainedModel
{
public:
    /// With `checkpoint`, the trained weights come from there.
    TrainedModel(const Team &team, const Plan &plan, const StartingModel &start,
                 const std::optional<fs::path> &checkpoint, const ComputePlan &computePlan,
                 const StopCheck &stopRequested);

    const Decoder &decoder() const { return m_decoder; }
    Policy policy() const { return {&m_decoder, m_adapter ? &*m_adapter : nullptr}; }
    /// The model as the run found it, if the method compares with that. Under an adapter it shares the decoder.
    const std::optional<Policy> &reference() const { return m_reference; }
    std::optional<Policy> teacher() const { return m_teacher ? std::optional(m_teacher->policy()) : std::nullopt; }
    /// Those that this member of the team updates.
    const std::vector<Parameter> &trainedParameters() const { return m_parallelism->ownParameters(); }
    Parallelism &parallelism() const { return *m_parallelism; }
    /// The model FLOPs so far, the reference's and the teacher's included.
    double flopsDone() const;

    /// Must follow every change to the parameters.
    void refresh();
    /// As a folder that PEFT or Transformers loads as it is. All members of the team call it; the leader writes.
    void save(const fs::path &folder) const;

private:
    Decoder loadDecoder(const Recipe &recipe, const StartingModel &start, const std::optional<fs::path> &checkpoint,
                        const ComputePlan &computePlan, const StopCheck &stopRequested);
    Policy loadReference(const StartingModel &start, const StopCheck &stopRequested);
    void saveAllWeights(const fs::path &folder) const;

    const Team &m_team;
    std::optional<ModelFiles> m_origin; ///< of a model of which every weight learns
    std::shared_ptr<const ChatFormat> m_format;
    bool m_trainsEncoder;
    std::unique_ptr<Parallelism> m_parallelism;
    Decoder m_decoder;
    std::optional<Adapter> m_adapter;
    std::optional<Decoder> m_frozenDecoder;
    std::optional<Adapter> m_frozenAdapter;
    std::optional<Policy> m_reference;
    std::optional<LoadedModel> m_teacher;
};

} // namespace luthier
