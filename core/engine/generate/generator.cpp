#include "core/engine/generate/generator.h"

#include <ATen/core/grad_mode.h>

#include <algorithm>

namespace luthier {
namespace {

// A long prompt is read in parts, which bounds memory and keeps the other requests moving.
constexpr int64_t maxTokensPerStep = 1024;

} // namespace

Generator::Generator(const Decoder &decoder)
    : m_decoder(decoder)
{
}

void Generator::add(int64_t request, GenerationRequest description)
{
    const ModelConfig &config = m_decoder.config();
    const TokenIds prompt = description.prompt;
    if (prompt.empty())
        throw badInput(tr("The prompt is empty."), {}, tr("Give the model some text to continue."));
    if (std::ssize(prompt) >= config.maxPositions) {
        throw badInput(
            tr("The prompt has %1 tokens, and this model reads at most %2.", prompt.size(), config.maxPositions), {},
            tr("Shorten the prompt."));
    }
    if (std::ranges::max(prompt) >= config.vocabularySize) {
        throw badInput(tr("The prompt has the token %1, which is not in the model.", std::ranges::max(prompt)), {},
                       tr("Check that the tokenizer and the weights come from the same model."));
    }
    m_active[request] = {std::move(description), prompt, {}};
}

std::vector<GeneratedToken> Generator::step()
{
    const at::NoGradGuard noGradients;
    std::vector<Sequence> sequences;
    std::vector<int64_t> ready;
    std::vector<int64_t> lastRows;
    int64_t rows = 0;
    for (auto &[request, active] : m_active) {
        const auto unread = std::span(active.text).subspan(active.cache.length());
        const auto part = unread.first(std::min(std::ssize(unread), maxTokensPerStep));
        sequences.push_back({.ids = part,
                             .adapter = active.description.adapter,
                             .cache = &active.cache,
                             .finalLength = std::ssize(active.text)});
        rows += std::ssize(part);
        if (part.size() == unread.size()) {
            ready.push_back(request);
            lastRows.push_back(rows - 1);
        }
    }
    const at::Device device = m_decoder.compute().device;
    const at::Tensor hidden = m_decoder.forward(Batch(sequences, device));
    if (ready.empty())
        return {};
    const at::Tensor logits =
        m_decoder.logits(hidden.index_select(0, indexTensor(lastRows, device))).cpu().contiguous();

    std::vector<GeneratedToken> tokens;
    for (int64_t i = 0; i < std::ssize(ready); ++i) {
        Active &active = m_active.at(ready[i]);
        const GenerationRequest &description = active.description;
        const int64_t usable =
            description.usableIds > 0 ? std::min(description.usableIds, logits.size(1)) : logits.size(1);
        const TokenId id = sampleToken(std::span(logits.const_data_ptr<float>() + i * logits.size(1), usable),
                                       description.sampling, std::ssize(active.text) - std::ssize(description.prompt));
        tokens.push_back({ready[i], id, append(active, id)});
        if (tokens.back().ending != GeneratedToken::Ending::None)
            m_active.erase(ready[i]);
    }
    return tokens;
}

GeneratedToken::Ending Generator::append(Active &active, TokenId id) const
{
    const ModelConfig &config = m_decoder.config();
    const GenerationRequest &description = active.description;
    active.text.push_back(id);
    const int64_t length = std::ssize(active.text);

    // Once LongRoPE changes its frequencies, every cached key is outdated.
    if (std::ranges::any_of(config.ropes, [&](const Rope &rope) { return length == rope.longAfter + 1; }))
        active.cache = {};
    if (std::ranges::find(description.stopIds, id) != description.stopIds.end())
        return GeneratedToken::Ending::StopToken;
    const bool full = length - std::ssize(description.prompt) >= description.maxTokens || length >= config.maxPositions;
    return full ? GeneratedToken::Ending::Length : GeneratedToken::Ending::None;
}

} // namespace luthier
