#include "app/cli/generationoptions.h"

#include "core/base/utf8.h"

namespace luthier::cli {

std::vector<Option> loadingOptions(Loading &loading, std::vector<Option> before)
{
    before.insert(before.end(),
                  {precisionOption(&loading.precision),
                   {"--quantize", &loading.quantize, "Hold the layers in 4 or 8 bits", false, {"none", "nf4", "int8"}},
                   {"--device", &loading.device, "cpu leaves the GPU alone", false, {"auto", "cpu"}}});
    return before;
}

std::vector<Option> GenerationOptions::options(std::vector<Option> own)
{
    own.insert(own.end(), {{"--system", &system, "A system prompt"},
                           thinkingOption(&thinking),
                           {"--max-tokens", &maxTokens, "The longest reply (256)"},
                           {"--temperature", &temperature, "0 always takes the likeliest token (0)"},
                           {"--top-k", &topK, "Draw from this many of the likeliest tokens; 0 for all (0)"},
                           {"--top-p", &topP, "Draw from the likeliest tokens that make up this share (1)"},
                           {"--seed", &seed, "The same seed gives the same reply (0)"}});
    return loadingOptions(loading, std::move(own));
}

ChatRequest GenerationOptions::requestFor(const std::string &model, const std::string &prompt) const
{
    if (utf8::findInvalid(prompt + system) != std::string::npos)
        throw badInput(tr("The prompt is not valid UTF-8."), "--prompt", tr("Set the terminal to UTF-8."));
    Json request{
        {"model", model}, {"raw", raw},  {"max_tokens", maxTokens}, {"temperature", temperature}, {"top_k", topK},
        {"top_p", topP},  {"seed", seed}};
    if (thinking != "auto")
        request["thinking"] = thinking;
    if (system.empty())
        request["prompt"] = prompt;
    else
        request["messages"] = {{{"role", "system"}, {"content", system}}, {{"role", "user"}, {"content", prompt}}};
    if (!images.empty())
        request["images"] = images;
    if (!schema.is_null())
        request["schema"] = schema;
    return ChatRequest::fromJson(request);
}

} // namespace luthier::cli
