#include "core/tasks/plan/teacherplan.h"

#include "core/base/serviceaddress.h"
#include "core/base/strings.h"
#include "core/base/utf8.h"

namespace luthier {
namespace {

TeacherPlan teacherAt(const ModelLocation &location)
{
    return {location, configUnder(location.adapter, readModelConfig(location.base)),
            location.adapter ? readAdapterConfig(*location.adapter).baseQuantization : Quantization::None};
}

} // namespace

TeacherPlan planTeacher(Recipe &recipe, const ModelPlan &student, HubClient &hub)
{
    using namespace settings;
    const ModelLocation location = locateModel(recipe[teacher], recipe[teacherRevision], ModelParts::Config, hub);
    recipe.set(teacher, location.id);
    recipe.set(teacherRevision, location.revision);

    const Tokenizer &own = student.format->tokenizer();
    const Tokenizer theirs(location.chatFolder());
    for (TokenId id = 0; id < std::max(own.size(), theirs.size()); ++id) {
        // Releases of one family put their special tokens into the same spare places.
        const bool isSpare = id >= std::min(own.size(), theirs.size()) && (own.addedToken(id) || theirs.addedToken(id));
        if (own.bytesOf(id) != theirs.bytesOf(id) && !isSpare)
            throw badInput(tr("The teacher's token %1 is %2, and the model's is %3.", id,
                              inQuotes(utf8::repaired(theirs.bytesOf(id))), inQuotes(utf8::repaired(own.bytesOf(id)))),
                           std::string(teacher.key),
                           tr("Choose a teacher with the same tokenizer, such as a larger model of its family."));
    }
    TeacherPlan plan = teacherAt(location);
    const ModelConfig &config = plan.config;
    if (config.vocabularySize < own.size() && config.vocabularySize < student.config.vocabularySize)
        throw badInput(tr("The teacher has %1 tokens, and the model has %2.", config.vocabularySize, own.size()),
                       std::string(teacher.key),
                       tr("Choose a teacher with the same tokenizer, such as a larger model of its family."));
    return plan;
}

std::optional<TeacherPlan> planJudge(Recipe &recipe, HubClient &hub)
{
    using settings::rewardJudge;
    if (const auto service = ServiceAddress::parse(recipe[rewardJudge])) {
        hub.watcher().tell(tr("Prompts, right answers and replies are sent to %1, which judges them.", service->url));
        return std::nullopt;
    }
    const ModelLocation location = locateModel(recipe[rewardJudge], {}, ModelParts::Config, hub);
    recipe.set(rewardJudge, location.id);
    return teacherAt(location);
}

} // namespace luthier
