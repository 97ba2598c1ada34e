#include "core/engine/train/objectives/objective.h"

#include "core/engine/train/objectives/distillobjective.h"
#include "core/engine/train/objectives/dpoobjective.h"
#include "core/engine/train/objectives/grpoobjective.h"
#include "core/engine/train/objectives/ktoobjective.h"
#include "core/engine/train/objectives/sftobjective.h"
#include "core/recipe/method.h"

#include <map>

namespace luthier {
namespace {

template <typename Kind>
std::unique_ptr<Objective> make(const ObjectiveInputs &inputs)
{
    return std::make_unique<Kind>(inputs);
}

} // namespace

std::unique_ptr<Objective> makeObjective(const ObjectiveInputs &inputs)
{
    static const std::map<std::string_view, std::unique_ptr<Objective> (*)(const ObjectiveInputs &)> objectives{
        {"sft", make<SftObjective>}, {"pretrain", make<SftObjective>},    {"dpo", make<DpoObjective>},
        {"kto", make<KtoObjective>}, {"distill", make<DistillObjective>}, {"grpo", make<GrpoObjective>},
    };
    return objectives.at(methodOf(inputs.recipe).name)(inputs);
}

} // namespace luthier
