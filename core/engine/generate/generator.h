#pragma once

#include "core/engine/generate/decodegraph.h"
#include "core/engine/generate/sampling.h"
#include "core/engine/nn/decoder.h"
#include "core/engine/nn/kvcache.h"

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
};

struct GeneratedToken {
    enum class Ending { None, StopToken, Length };

    int64_t request;
    TokenId id;
    Ending ending;
    std::optional<double> probability; ///< the model's own, before temperature and cuts
};

/// Generates for many requests at once, each with its own adapter and KV cache. Requests may join and leave
/// between steps.
class Generator
{
public:
    explicit Generator(const Decoder &decoder);

    /// `request` is the caller's own number for it. Refuses a prompt that leaves the model no room to answer.
    void add(int64_t request, GenerationRequest description);
    void cancel(int64_t request) { m_active.erase(request); }
    bool isIdle() const { return m_active.empty(); }

    /// One pass of the model: a token for each request, except one that is still reading a long prompt.
    std::vector<GeneratedToken> step();

private:
    struct Active {
        GenerationRequest description;
        TokenIds text; ///< the prompt and the reply so far
        KvCache cache;
    };

    /// On the CPU, one row for each of `requests`.
    at::Tensor logitsOf(const std::vector<int64_t> &requests, const at::Tensor &rows) const;
    GeneratedToken draw(int64_t request, std::span<const float> logits);
    GeneratedToken::Ending append(Active &active, TokenId id) const;

    const Decoder &m_decoder;
    std::map<int64_t, Active> m_active;
    DecodeGraph m_graph{m_decoder};
    std::vector<int64_t> m_lastReady;
};

/// Whether a reply is complete as it stands, although it has reached no stop token or limit.
using ReplyCheck = std::function<bool(const TokenIds &)>;

/// Every request's reply, followed by its siblings', a few dozen at a time. A reply includes its stop token.
std::vector<TokenIds> generateAll(const Decoder &decoder, const std::vector<GenerationRequest> &requests,
                                  const StopCheck &stopRequested, const ReplyCheck &isComplete = {});

} // namespace luthier
