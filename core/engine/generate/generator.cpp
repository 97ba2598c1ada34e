#include "core/engine/generate/generator.h"

#include "core/engine/nn/adapter.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/cat.h>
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
    m_graph.reset();
}

std::vector<GeneratedToken> Generator::step()
{
    const c10::InferenceMode noAutograd;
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
    if (std::exchange(m_lastReady, ready) != ready)
        m_graph.reset();
    const at::Tensor hidden = m_graph.forward(Batch(sequences, device));
    if (ready.empty())
        return {};
    const at::Tensor logits = logitsOf(ready, hidden.index_select(0, indexTensor(lastRows, device)));

    std::vector<GeneratedToken> tokens;
    for (int64_t i = 0; i < std::ssize(ready); ++i) {
        const std::span row(logits.const_data_ptr<float>() + i * logits.size(1), logits.size(1));
        Active &first = m_active.at(ready[i]);
        const int64_t siblings = std::exchange(first.description.siblings, 0);
        for (int64_t sibling = 1; sibling <= siblings; ++sibling) {
            Active &copy = m_active[ready[i] + sibling] = {first.description, first.text, first.cache.fork()};
            copy.description.sampling.seed =
                Random(first.description.sampling.seed).derive("sibling").derive(sibling).next();
        }
        for (int64_t request = ready[i]; request <= ready[i] + siblings; ++request)
            tokens.push_back(draw(request, row));
    }
    return tokens;
}

at::Tensor Generator::logitsOf(const std::vector<int64_t> &requests, const at::Tensor &rows) const
{
    const auto headOwner = [&](int64_t i) {
        const Adapter *adapter = m_active.at(requests[i]).description.adapter;
        return adapter && adapter->head() ? adapter : nullptr;
    };
    std::vector<at::Tensor> parts;
    for (int64_t start = 0, end = 1; end <= std::ssize(requests); ++end) {
        if (end == std::ssize(requests) || headOwner(end) != headOwner(start)) {
            parts.push_back(m_decoder.logits(rows.slice(0, start, end), headOwner(start)));
            start = end;
        }
    }
    return (parts.size() == 1 ? parts[0] : at::cat(parts)).cpu().contiguous();
}

GeneratedToken Generator::draw(int64_t request, std::span<const float> logits)
{
    Active &active = m_active.at(request);
    const GenerationRequest &description = active.description;
    if (description.usableIds > 0)
        logits = logits.first(std::min(description.usableIds, std::ssize(logits)));
    const TokenId id =
        sampleToken(logits, description.sampling, std::ssize(active.text) - std::ssize(description.prompt));
    GeneratedToken token{request, id, append(active, id)};
    if (description.wantsProbabilities) {
        double odds = 0;
        for (const float logit : logits)
            odds += std::exp(logit - logits[id]);
        token.probability = 1 / odds;
    }
    if (token.ending != GeneratedToken::Ending::None)
        m_active.erase(request);
    return token;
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

std::vector<TokenIds> generateAll(const Decoder &decoder, const std::vector<GenerationRequest> &requests,
                                  const StopCheck &stopRequested, const ReplyCheck &isComplete)
{
    // These bound the memory of the caches and of reading prompts.
    constexpr int64_t maxReplies = 64;
    constexpr int64_t maxCachedTokens = 32768;
    Generator generator(decoder);
    std::vector<TokenIds> replies;
    std::map<int64_t, int64_t> reserved; // tokens, by request
    int64_t reservedTokens = 0;
    for (auto next = requests.begin(); next != requests.end() || !generator.isIdle();) {
        throwIfStopped(stopRequested);
        for (int64_t newTokens = 0; next != requests.end() && newTokens < maxTokensPerStep; ++next) {
            const int64_t count = 1 + next->siblings;
            const int64_t tokens = std::ssize(next->prompt) + next->maxTokens;
            if (!reserved.empty()
                && (std::ssize(reserved) + count > maxReplies || reservedTokens + count * tokens > maxCachedTokens))
                break;
            generator.add(std::ssize(replies), *next);
            for (int64_t i = 0; i < count; ++i) {
                reservedTokens += reserved[std::ssize(replies)] = tokens;
                replies.emplace_back();
            }
            newTokens += std::ssize(next->prompt);
        }
        for (const GeneratedToken &token : generator.step()) {
            replies[token.request].push_back(token.id);
            if (token.ending != GeneratedToken::Ending::None || (isComplete && isComplete(replies[token.request]))) {
                generator.cancel(token.request);
                reservedTokens -= reserved.extract(token.request).mapped();
            }
        }
    }
    return replies;
}

} // namespace luthier
