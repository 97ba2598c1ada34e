#include "core/engine/generate/generator.h"

#include "core/engine/nn/adapter.h"
#include "core/model/memoryaccount.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/cat.h>
#include <algorithm>
#include <c10/core/CachingDeviceAllocator.h>

namespace luthier {
namespace {

GenerationLimits limitsOf(const Decoder &decoder)
{
    const at::Device device = decoder.compute().device;
    std::optional<uint64_t> gpuBytes;
    if (!device.is_cpu())
        gpuBytes = c10::getDeviceAllocator(device.type())->getMemoryInfo(device.index()).second;
    return generationLimitsOf(decoder.config(), precisionOf(decoder.compute()), gpuBytes);
}

} // namespace

Generator::Generator(const Decoder &decoder)
    : m_decoder(decoder)
    , m_limits(limitsOf(decoder))
{
}

int64_t Generator::add(int64_t request, GenerationRequest description)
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
    m_decoder.requireReadable(description.images);
    m_graphs.forgetUnless([this](const Adapter *adapter) {
        return std::ranges::any_of(m_active,
                                   [&](const auto &entry) { return entry.second.description.adapter == adapter; });
    });
    SequenceState state;
    if (description.cacheKey && config.startsAreShareable()) {
        std::vector<PromptCache::Source> others;
        for (const auto &[number, active] : m_active) {
            if (active.description.cacheKey == description.cacheKey)
                others.push_back({active.text, active.description.images, &active.state});
        }
        const c10::InferenceMode noAutograd;
        state = m_promptCache.startOf(*description.cacheKey, {prompt, description.images}, others);
    }
    return (m_active[request] = {std::move(description), prompt, std::move(state)}).state.length();
}

void Generator::finish(int64_t request)
{
    const auto entry = m_active.extract(request);
    if (Active *active = entry ? &entry.mapped() : nullptr; active && active->description.cacheKey)
        m_promptCache.keep(*active->description.cacheKey,
                           {std::move(active->text), std::move(active->description.images)}, std::move(active->state));
}

at::Tensor Generator::read(std::vector<int64_t> &ready)
{
    // On a GPU, replies that are under way go on through a graph while a prompt is read beside them.
    const bool hasGraphs = m_graphs.areUsable();
    Reading replies;
    Reading rest;
    for (auto &[request, active] : m_active) {
        const auto unread = std::span(active.text).subspan(active.state.length());
        int64_t end = std::min(std::ssize(active.text), active.state.length() + m_limits.promptTokens);
        for (const ImageRun &run : active.description.images)
            end = run.start < end ? std::max(end, run.end()) : end;
        const auto part = unread.first(end - active.state.length());
        Reading &reading = hasGraphs && part.size() == 1 ? replies : rest;
        reading.sequences.push_back({.ids = part,
                                     .adapter = active.description.adapter,
                                     .state = &active.state,
                                     .finalLength = std::ssize(active.text),
                                     .images = active.description.images});
        reading.rows += std::ssize(part);
        if (part.size() == unread.size()) {
            reading.ready.push_back(request);
            reading.lastRows.push_back(reading.rows - 1);
        }
    }
    ready = replies.ready;
    ready.insert(ready.end(), rest.ready.begin(), rest.ready.end());
    at::Tensor ofReplies = replies.rows > 0 ? m_graphs.forward(replies.sequences) : at::Tensor();
    if (rest.rows == 0)
        return ofReplies;
    const at::Device device = m_decoder.compute().device;
    const at::Tensor ofRest = m_decoder.forwardTo(Batch(rest.sequences, device), rest.lastRows);
    return ofReplies.defined() ? at::cat({ofReplies, ofRest}) : ofRest;
}

std::vector<GeneratedToken> Generator::step()
{
    const c10::InferenceMode noAutograd;
    std::vector<int64_t> ready;
    const at::Tensor hidden = read(ready);
    if (ready.empty())
        return {};
    const at::Tensor logits = logitsOf(ready, hidden);

    std::vector<GeneratedToken> tokens;
    std::vector<GeneratedToken> failed;
    std::vector<Draw> draws;
    for (int64_t row = 0; row < std::ssize(ready); ++row) {
        Active &first = m_active.at(ready[row]);
        try {
            if (first.description.filter)
                keepOnly(first.description.filter->allowed(), logits[row]);
        } catch (const Error &) {
            failed.push_back({.request = ready[row], .failure = std::current_exception()});
            cancel(ready[row]);
            continue;
        }
        const int64_t siblings = std::exchange(first.description.siblings, 0);
        for (int64_t sibling = 1; sibling <= siblings; ++sibling) {
            Active &copy = m_active[ready[row] + sibling] = {first.description, first.text, first.state.fork()};
            copy.description.sampling.seed =
                Random(first.description.sampling.seed).derive("sibling").derive(sibling).next();
        }
        for (int64_t request = ready[row]; request <= ready[row] + siblings; ++request) {
            const auto &[description, text, state] = m_active.at(request);
            tokens.push_back({request});
            draws.push_back(
                {row, description.usableIds > 0 ? std::min(description.usableIds, logits.size(1)) : logits.size(1),
                 description.sampling, std::ssize(text) - std::ssize(description.prompt),
                 description.wantsProbabilities});
            if (description.alternatives > 0)
                tokens.back().alternatives = likeliestTokens(logits, draws.back(), description.alternatives);
        }
    }
    for (auto token = tokens.begin(); const auto &[id, probability] : drawTokens(logits, draws)) {
        *token = {token->request, id, append(m_active.at(token->request), id), probability,
                  std::move(token->alternatives)};
        if (token->ending != GeneratedToken::Ending::None)
            finish(token->request);
        ++token;
    }
    std::ranges::move(failed, std::back_inserter(tokens));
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
    return (parts.size() == 1 ? parts[0] : at::cat(parts)).contiguous();
}

GeneratedToken::Ending Generator::append(Active &active, TokenId id) const
{
    const ModelConfig &config = m_decoder.config();
    const GenerationRequest &description = active.description;
    active.text.push_back(id);
    if (description.filter)
        description.filter->accept(id);
    const int64_t length = std::ssize(active.text);

    // Once LongRoPE changes its frequencies, every cached key is outdated.
    if (std::ranges::any_of(config.ropes, [&](const Rope &rope) { return length == rope.longAfter + 1; }))
        active.state = {};
    if (std::ranges::find(description.stopIds, id) != description.stopIds.end())
        return GeneratedToken::Ending::StopToken;
    const bool full = length - std::ssize(description.prompt) >= description.maxTokens || length >= config.maxPositions;
    return full ? GeneratedToken::Ending::Length : GeneratedToken::Ending::None;
}

std::vector<TokenIds> generateAll(const Decoder &decoder, const std::vector<GenerationRequest> &requests,
                                  const StopCheck &stopRequested, const ReplyCheck &isComplete)
{
    Generator generator(decoder);
    const GenerationLimits &limits = generator.limits();
    std::vector<TokenIds> replies;
    std::map<int64_t, int64_t> reserved; // tokens, by request
    int64_t reservedTokens = 0;
    for (auto next = requests.begin(); next != requests.end() || !generator.isIdle();) {
        throwIfStopped(stopRequested);
        for (int64_t newTokens = 0; next != requests.end() && newTokens < limits.promptTokens; ++next) {
            const int64_t count = 1 + next->siblings;
            const int64_t tokens = std::ssize(next->prompt) + next->maxTokens;
            if (!reserved.empty() && !limits.allow(std::ssize(reserved) + count, reservedTokens + count * tokens))
                break;
            newTokens += std::ssize(next->prompt) - generator.add(std::ssize(replies), *next);
            for (int64_t i = 0; i < count; ++i) {
                reservedTokens += reserved[std::ssize(replies)] = tokens;
                replies.emplace_back();
            }
        }
        for (const GeneratedToken &token : generator.step()) {
            if (token.failure)
                std::rethrow_exception(token.failure);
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
