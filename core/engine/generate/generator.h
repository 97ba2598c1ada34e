#pragma once

#include "core/base/tokenfilter.h"
#include "core/engine/generate/decodegraph.h"
#include "core/engine/generate/draws.h"
#include "core/engine/generate/promptcache.h"
#include "core/engine/nn/decoder.h"
#include "core/engine/nn/sequencestate.h"
#include "core/model/computerules.h"

#include <map>

namespace luthier {

struct GenerationRequest {
    TokenIds prompt;
    const Adapter *adapter = nullptr;
    Sampling sampling;
    int64_t maxTokens = 256;
    TokenIds stopIds;
    /// Models pad their vocabulary past the tokenizer's; ids from here on are never drawn. 0 for no limit.
    int64_t usableIds = 0;
    /// Further replies, under the next request numbers and with seeds of their own. The prompt is read once for all.
    int64_t siblings = 0;
    bool wantsProbabilities = false;
    int64_t alternatives = 0; ///< how many of the likeliest tokens to name at each place
    /// Only for a request without siblings. Probabilities are then among the tokens that it allows.
    std::shared_ptr<TokenFilter> filter;
    /// Requests with the same key, and so the same adapter, take over what their prompts have in common.
    std::optional<int64_t> cacheKey;
    ImageRuns images; ///< of the prompt
};

struct GeneratedToken {
    enum class Ending { None, StopToken, Length };

    int64_t request;
    TokenId id;
    Ending ending;
    std::optional<double> probability; ///< the model's own, before temperature and cuts
    std::vector<Drawn> alternatives;
    std::exception_ptr failure; ///< of its filter; the request has then ended without a token
};

/// Generates for many requests at once, each with its own adapter and state. Requests may join and leave
/// between steps.
class Generator
{
public:
    explicit Generator(const Decoder &decoder);

    /// `request` is the caller's own number for it. Refuses a prompt that leaves the model no room to answer.
    /// Returns how many of its tokens need not be read.
    int64_t add(int64_t request, GenerationRequest description);
    /// Both do nothing if it has ended. After a step that failed, only cancel() is safe.
    void finish(int64_t request);
    void cancel(int64_t request) { m_active.erase(request); }
    PromptCache &promptCache() { return m_promptCache; }
    bool isIdle() const { return m_active.empty(); }

    const GenerationLimits &limits() const { return m_limits; }

    /// One pass of the model: a token for each request, except one that is still reading a long prompt.
    std::vector<GeneratedToken> step();

private:
    struct Active {
        GenerationRequest description;
        TokenIds text; ///< the prompt and the reply so far
        SequenceState state;
    };

    /// Sequences that go through the model together.
    struct Reading {
        std::vector<Sequence> sequences;
        int64_t rows = 0;
        /// The requests that it brings to the end of their text, and their last rows.
        std::vector<int64_t> ready;
        std::vector<int64_t> lastRows;
    };

    /// Adds to `ready` the requests that are due a token, and returns the last layer's output for them.
    at::Tensor read(std::vector<int64_t> &ready);
    at::Tensor logitsOf(const std::vector<int64_t> &requests, const at::Tensor &rows) const;
    GeneratedToken::Ending append(Active &active, TokenId id) const;

    const Decoder &m_decoder;
    std::map<int64_t, Active> m_active;
    GenerationLimits m_limits;
    DecodeGraphs m_graphs{m_decoder};
    PromptCache m_promptCache{m_decoder.stateLayout()};
};

/// Whether a reply is complete as it stands, although it has reached no stop token or limit.
using ReplyCheck = std::function<bool(const TokenIds &)>;

/// Every request's reply, followed by its siblings', within the limits. A reply includes its stop token.
std::vector<TokenIds> generateAll(const Decoder &decoder, const std::vector<GenerationRequest> &requests,
                                  const StopCheck &stopRequested, const ReplyCheck &isComplete = {});

} // namespace luthier
