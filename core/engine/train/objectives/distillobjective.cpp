#include "core/engine/train/objectives/distillobjective.h"

#include <ATen/core/grad_mode.h>

namespace luthier {

DistillObjective::DistillObjective(const ObjectiveInputs &inputs)
    : SftObjective(inputs)
    , m_teacher(inputs.teacher.value())
    , m_beta(inputs.recipe[settings::distillBeta])
    , m_temperature(inputs.recipe[settings::distillTemperature])
{
}

at::Tensor DistillObjective::scoresOf(const Trained &tokens) const
{
    std::vector<Sequence> sequences;
    for (const Batch::Segment &segment : tokens.batch.segments())
        sequences.push_back(
            {.ids = segment.sequence.ids, .adapter = m_teacher.adapter, .images = segment.sequence.images});
    at::Tensor states;
    {
        const at::NoGradGuard noGradients;
        states = m_teacher.decoder->forward(Batch(sequences, tokens.rows.device())).index_select(0, tokens.rows);
    }
    const auto logitsOf = [teacher = m_teacher, states](int64_t first, int64_t count) {
        return teacher.decoder->logits(states.narrow(0, first, count), teacher.adapter);
    };
    return policy().decoder->divergences(tokens.hidden, {logitsOf, m_beta}, policy().adapter, m_temperature).neg();
}

} // namespace luthier
