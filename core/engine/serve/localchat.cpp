#include "core/engine/serve/localchat.h"

#include "core/base/system.h"
#include "core/base/units.h"
#include "core/engine/load/loadedmodel.h"
#include "core/engine/serve/backlog.h"
#include "core/engine/serve/residentmodels.h"
#include "core/text/stopstrings.h"

namespace luthier {
namespace {

struct Reply {
    Json id;
    ResidentBase *base;
    std::shared_ptr<ModelVariant> variant;
    TextStream stream;
    StopStrings stops;
    std::optional<ReplyReader> reader; ///< nothing if all of the reply is answer
    GenerationRequest generation;
    double memoryShare;      ///< of the room for caches, at its longest
    double startSeconds = 0; ///< when its model first worked on it; loading does not count
    double firstTokenSeconds = 0;
    int64_t reusedTokens = 0;
    TokenIds ids;
    std::string text;
};

class LocalChat final : public ChatService
{
public:
    LocalChat(const Loading &loading, EventSink sink, Watcher watcher)
        : m_models(loading, watcher)
        , m_sink(std::move(sink))
        , m_watcher(std::move(watcher))
    {
    }

    LoadedChatModel keep(const std::string &model) override
    {
        const auto [base, variant] = m_models.keep(model);
        return {base->room.tokens, !variant->format.options().labels.empty()};
    }

    void start(const ChatRequest &request) override
    {
        if (m_next || !m_backlog.isEmpty())
            return m_backlog.add(request);
        m_next = prepare(request);
        admitNext();
    }

    void cancel(const Json &id) override
    {
        for (const int64_t number : repliesWhere([&](const Reply &reply) { return reply.id == id; }))
            finish(number, Finish::Cancelled);
        size_t waiting = m_backlog.remove(id);
        if (m_next && m_next->id == id) {
            m_next.reset();
            ++waiting;
        }
        for (; waiting > 0; --waiting)
            m_sink({id, ChatEvent::Done()});
    }

    bool isIdle() const override { return m_replies.empty() && !m_next && m_backlog.isEmpty(); }

    void step() override
    {
        admitWaiting();
        for (auto &[number, reply] : m_replies)
            reply.startSeconds = reply.startSeconds > 0 ? reply.startSeconds : steadySeconds();
        for (ResidentBase &base : m_models.bases()) {
            std::vector<GeneratedToken> tokens;
            try {
                if (!base.generator.isIdle())
                    tokens = base.generator.step();
            } catch (...) {
                const Error error = currentError();
                for (const int64_t number : repliesWhere([&](const Reply &reply) { return reply.base == &base; }))
                    drop(number, {m_replies.at(number).id, ChatEvent::Failure::of(error)});
            }
            for (const GeneratedToken &token : tokens)
                accept(token);
        }
        tellGpuNotices(m_watcher);
    }

private:
    using Finish = ChatEvent::Done::Finish;

    Reply prepare(const ChatRequest &request)
    {
        const auto [base, variant] =
            m_models.find(request.model, [&](const Message &text) { m_sink({request.id, ChatEvent::Status{text}}); });
        const ChatFormat &format = variant->format;
        Prompt prompt = request.promptFor(format);
        base->decoder.requireReadable(prompt.images);
        GenerationRequest generation{.prompt = std::move(prompt.ids),
                                     .adapter = variant->adapter ? &*variant->adapter : nullptr,
                                     .sampling = {request.temperature, request.topK, request.topP, request.seed},
                                     .maxTokens = request.maxTokens,
                                     .stopIds = format.stopIds(),
                                     .usableIds = format.tokenizer().size(),
                                     .wantsProbabilities = request.wantsProbabilities,
                                     .alternatives = request.alternatives,
                                     .filter = request.schema.is_null() ? nullptr : variant->filterFor(request.schema),
                                     .cacheKey = variant->cacheKey,
                                     .images = std::move(prompt.images)};
        const int64_t positions = base->decoder.config().maxPositions;
        const int64_t tokens =
            std::min(positions, std::ssize(generation.prompt) + std::min(positions, generation.maxTokens));
        if (tokens > base->room.tokens)
            throw failure(
                tr("This request may reach %1 tokens, and there is memory for %2.", tokens, base->room.tokens), {},
                tr("Shorten the prompt, lower max_tokens, or free some memory."));
        for (const ImageRun &run : generation.images) // a damaged one must not end the replies beside it
            run.image->prepareTiles();
        std::optional<ReplyReader> reader;
        if (!request.rawPrompt && !generation.filter)
            reader.emplace(format.opensThought(generation.prompt), request.conversation.tools);
        return {request.id,
                base,
                variant,
                format.replyStream(),
                StopStrings(request.stops),
                std::move(reader),
                std::move(generation),
                base->room.shareOf(tokens)};
    }

    /// Returns false if it must wait for others to end.
    bool admitNext()
    {
        constexpr size_t maxTogether = 64;
        double share = m_next->memoryShare;
        for (const auto &[number, reply] : m_replies)
            share += reply.memoryShare;
        if (share > 1 || m_replies.size() >= maxTogether)
            return false;
        Reply reply = *std::exchange(m_next, std::nullopt);
        reply.reusedTokens = reply.base->generator.add(m_nextNumber, reply.generation);
        m_replies.emplace(m_nextNumber++, std::move(reply));
        return true;
    }

    void admitWaiting()
    {
        for (bool hasRoom = true; hasRoom && (m_next || !m_backlog.isEmpty());) {
            const Json id = m_next ? m_next->id : m_backlog.nextId();
            try {
                if (!m_next)
                    m_next = prepare(m_backlog.take());
                hasRoom = admitNext();
            } catch (...) {
                m_sink({id, ChatEvent::Failure::of(currentError())});
            }
        }
    }

    void accept(const GeneratedToken &token)
    {
        Reply &reply = m_replies.at(token.request);
        try {
            if (token.failure)
                std::rethrow_exception(token.failure);
        } catch (const Error &error) {
            return drop(token.request, {reply.id, ChatEvent::Failure::of(error)});
        }
        if (reply.ids.empty())
            reply.firstTokenSeconds = steadySeconds();
        reply.ids.push_back(token.id);
        const bool isStop = token.ending == GeneratedToken::Ending::StopToken;
        bool isLast = token.ending != GeneratedToken::Ending::None;
        std::string text = isStop ? "" : reply.stream.add(token.id);
        text = reply.stops.add(isLast ? text + reply.stream.finish() : text, isLast);
        isLast |= reply.stops.isReached();
        reply.text += text;

        const Tokenizer &tokenizer = reply.variant->format.tokenizer();
        ChatEvent::Token event{.id = token.id,
                               .text = text,
                               .probability = token.probability.value_or(NAN),
                               .read = reply.reader ? reply.reader->add(text, isLast) : ReplyReader::Piece{{}, text},
                               .bytes = tokenizer.bytesOf(token.id),
                               .isStop = isStop};
        for (const auto &[id, probability] : token.alternatives)
            event.alternatives.push_back({id, tokenizer.bytesOf(id), probability.value()});
        m_sink({reply.id, std::move(event)});
        if (isStop && reply.generation.filter && !Json::accept(reply.text))
            drop(token.request,
                 {reply.id, ChatEvent::Failure{tr("The schema has let through a reply that is not JSON.")}});
        else if (isLast)
            finish(token.request, isStop || reply.stops.isReached() ? Finish::Stop : Finish::Length);
    }

    void finish(int64_t number, Finish reason)
    {
        Reply &reply = m_replies.at(number);
        ChatEvent::Done done{reason, reply.text, reply.generation.prompt, reply.ids};
        done.reusedTokens = reply.reusedTokens;
        reply.base->generator.finish(number);
        if (reply.reader && reason == Finish::Cancelled)
            reply.reader->add({}, true);
        done.parts = reply.reader ? reply.reader->parts() : ReplyParts{.answer = reply.text};
        if (!reply.ids.empty()) {
            const double first = reply.firstTokenSeconds;
            done.firstTokenSeconds = first - reply.startSeconds;
            done.tokensPerSecond = reply.ids.size() > 1
                                       ? static_cast<double>(reply.ids.size() - 1) / (steadySeconds() - first)
                                       : 1 / (first - reply.startSeconds);
        }
        drop(number, {reply.id, done});
    }

    void drop(int64_t number, const ChatEvent &lastEvent)
    {
        m_replies.at(number).base->generator.cancel(number);
        m_replies.erase(number);
        m_sink(lastEvent);
    }

    /// The numbers are copied out, as ending a reply changes the map.
    template <typename Predicate>
    std::vector<int64_t> repliesWhere(const Predicate &predicate) const
    {
        std::vector<int64_t> numbers;
        for (const auto &[number, reply] : m_replies) {
            if (predicate(reply))
                numbers.push_back(number);
        }
        return numbers;
    }

    ResidentModels m_models;
    EventSink m_sink;
    Watcher m_watcher;
    std::map<int64_t, Reply> m_replies;
    std::optional<Reply> m_next; ///< ready, but for the room
    Backlog m_backlog{64 * mebibyte};
    int64_t m_nextNumber = 0;
};

} // namespace

std::unique_ptr<ChatService> openLocalChat(const Loading &loading, ChatService::EventSink sink, Watcher watcher)
{
    return std::make_unique<LocalChat>(loading, std::move(sink), std::move(watcher));
}

} // namespace luthier
