#include "core/engine/train/sampleprompts.h"

#include "core/engine/generate/generator.h"

namespace luthier {

void answerSamplePrompts(const TrainingParts &parts, int64_t step, const StopCheck &stopRequested)
{
    parts.run.update([](RunStatus &status) { status.activity = tr("Answering the sample prompts"); });
    const Recipe &recipe = parts.plan.recipe;
    const ChatFormat &format = *parts.plan.model.format;
    const std::vector<std::string> prompts = recipe[settings::samplePrompts];
    std::vector<GenerationRequest> requests;
    requests.reserve(prompts.size());
    for (const std::string &prompt : prompts) {
        requests.push_back({.prompt = settings::packsText(recipe) ? format.rawIds(prompt)
                                                                  : format.promptOf(Conversation::asking(prompt)).ids,
                            .adapter = parts.model.policy().adapter,
                            .maxTokens = recipe[settings::sampleTokens],
                            .stopIds = format.stopIds(),
                            .usableIds = format.tokenizer().size()});
    }
    Json samples = Json::array();
    for (const TokenIds &reply : generateAll(parts.model.decoder(), requests, stopRequested))
        samples.push_back({{"prompt", prompts[samples.size()]}, {"text", format.replyText(reply)}});
    parts.run.addMetrics("sample", step, {{"samples", samples}});
}

} // namespace luthier
