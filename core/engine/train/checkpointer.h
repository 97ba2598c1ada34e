#pragma once

#include "core/engine/train/trainingparts.h"
#include "core/tasks/models/trainerstate.h"

#include <future>

namespace luthier {

/// Saves a run's checkpoints, and deletes those that train.keep_last lets go. All members of a team call it together.
class Checkpointer
{
public:
    /// `state` is the trainer's own, and counts as saved as it stands.
    Checkpointer(const TrainingParts &parts, const TrainerState &state);

    /// Both do nothing for a step that has been saved. The second returns before the checkpoint is safe.
    void save(bool isRequested = false);
    void saveInBackground();
    /// The weights and the optimizer's state must not change until this returns.
    void awaitWriting();
    void prune();
    /// With train.save_every: auto, whether another step would leave too much work unsaved.
    bool isOverdue(double stepSeconds) const;

private:
    void begin(bool isRequested);
    /// Waits for the save that is under way, and throws if it failed.
    void finish();
    void write(const TrainerState &state, bool isRequested, std::promise<void> written) const;

    const Recipe &m_recipe;
    const TrainedModel &m_model;
    const AdamW &m_optimizer;
    RunWriter &m_run;
    const Team &m_team;
    const TrainerState &m_state;
    int64_t m_begunStep;
    int64_t m_savedStep;
    double m_savedAt; ///< on the steady clock, put off by the time spent waiting for it
    int64_t m_prunedStep = 0;
    std::future<void> m_written;
    std::future<void> m_saving; ///< last, so that it ends before the rest
};

} // namespace luthier
