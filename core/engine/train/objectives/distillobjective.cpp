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
    std::vector<Passage> passages = tokens.passages;
    for (Passage &passage : passages) {
        passage.sequence.adapter = m_teacher.adapter;
        passage.sequence.dropoutKey.reset();
    }
    at::Tensor states;
    {
        const at::NoGradGuard noGradients;
        states = outputsOf(*m_teacher.decoder, passages, tokens.sharesStarts);
    }
    const auto logitsOf = [teacher = m_teacher, states](int64_t first, int64_t count) {
        return teacher.decoder->logits(states.narrow(0, first, count), teacher.adapter);
    };
    return policy().decoder->divergences(tokens.hidden, {logitsOf, m_beta}, policy().adapter, m_temperature).neg();
}

} // namespace luthier
