#include "core/engine/serve/localchat.h"

#include "core/base/system.h"
#include "core/base/units.h"
#include "core/engine/load/loadedmodel.h"
#include "core/engine/nn/adapter.h"
#include "core/engine/serve/backlog.h"
#include "core/engine/serve/chatrequest.h"
#include "core/engine/serve/room.h"
#include "core/tasks/models/modellocation.h"

#include <list>

namespace luthier {
namespace {

/// A tokenizer and template, with the adapter that they came with, if any.
struct Variant {
    ChatFormat format;
    std::optional<Adapter> adapter;
};

struct Base {
    Base(std::string identity, const ModelFiles &files, Quantization quantization, const Compute &compute,
         const StopCheck &stopRequested)
        : key(std::move(identity))
        , room(requireRoomFor(files.config(), quantization, compute))
        , decoder(files.config(), weightsFrom(files, stopRequested), compute, Decoder::Weights::Frozen,
                  storageFor(files, quantization, compute))
    {
    }

    std::string key;
    ReplyRoom room;
    Decoder decoder;
    Generator generator{decoder};
    std::map<std::string, std::shared_ptr<const Variant>> variants;
};

/// A run may be made again under its name, so a folder alone does not say which weights are meant.
std::string cacheKeyOf(const fs::path &folder)
{
    return filled("%1\n%2\n", folder, folderVersion(folder));
}

struct Reply {
    Json id;
    Base *base;
    std::shared_ptr<const Variant> variant;
    TextStream stream;
    std::optional<ReplyReader> reader; ///< nothing for a raw prompt, whose continuation is all answer
    GenerationRequest generation;
    double memoryShare;      ///< of the room for caches, at its longest
    double startSeconds = 0; ///< when its model first worked on it; loading does not count
    double firstTokenSeconds = 0;
    TokenIds ids;
    std::string text;
};

class LocalChat final : public ChatService
{
public:
    LocalChat(const Loading &loading, EventSink sink, Watcher watcher)
        : m_compute(generationCompute(loading.precision, loading.device != "cpu"))
        , m_forced(quantizationNamed(loading.quantize))
        , m_sink(std::move(sink))
        , m_watcher(std::move(watcher))
    {
    }

    void start(const Json &request) override
    {
        checkChatRequest(request);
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
        for (Base &base : m_bases) {
            std::vector<GeneratedToken> tokens;
            try {
                if (!base.generator.isIdle())
                    tokens = base.generator.step();
            } catch (...) {
                const Error error = currentError();
                for (const int64_t number : repliesWhere([&](const Reply &reply) { return reply.base == &base; }))
                    drop(number, {m_replies.at(number).id, ChatEvent::Failure{error.message()}});
            }
            for (const GeneratedToken &token : tokens)
                accept(token);
        }
        tellGpuNotices(m_watcher);
    }

private:
    using Finish = ChatEvent::Done::Finish;

    Reply prepare(const Json &request)
    {
        const Json id = request.value("id", Json());
        Watcher watcher = m_watcher;
        if (!watcher.downloadProgress) {
            watcher.downloadProgress = [&](const DownloadProgress &progress) {
                m_sink({id, ChatEvent::Status{tr("Downloading: %1", progress.describe())}});
            };
        }
        HubClient hub(watcher);
        const ModelLocation location = locateModel(request["model"], {}, ModelParts::Weights, hub);
        Base &base = baseOf(location, id);
        const auto variant = variantOf(base, location);

        GenerationRequest generation = readChatRequest(request, variant->format);
        generation.adapter = variant->adapter ? &*variant->adapter : nullptr;
        generation.wantsProbabilities = true;
        const int64_t positions = base.decoder.config().maxPositions;
        const int64_t tokens =
            std::min(positions, std::ssize(generation.prompt) + std::min(positions, generation.maxTokens));
        if (tokens > base.room.tokens)
            throw failure(tr("This request may reach %1 tokens, and there is memory for %2.", tokens, base.room.tokens),
                          {}, tr("Shorten the prompt, lower max_tokens, or free some memory."));
        std::optional<ReplyReader> reader;
        if (!valueOr(request, "raw", false))
            reader.emplace(variant->format.opensThought(generation.prompt), request.value("tools", Json()));
        return {id,
                &base,
                variant,
                variant->format.replyStream(),
                std::move(reader),
                std::move(generation),
                base.room.shareOf(tokens)};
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
        reply.base->generator.add(m_nextNumber, reply.generation);
        m_replies.emplace(m_nextNumber++, std::move(reply));
        return true;
    }

    void admitWaiting()
    {
        for (bool hasRoom = true; hasRoom && (m_next || !m_backlog.isEmpty());) {
            const Json request = m_next ? Json{{"id", m_next->id}} : m_backlog.take();
            try {
                if (!m_next)
                    m_next = prepare(request);
                hasRoom = admitNext();
            } catch (...) {
                m_sink({request.value("id", Json()), ChatEvent::Failure{currentError().message()}});
            }
        }
    }

    Base &baseOf(const ModelLocation &location, const Json &id)
    {
        const Quantization quantization = m_forced != Quantization::None ? m_forced : baseQuantizationOf(location);
        const ModelConfig config = readModelConfig(location.base);
        std::string key = cacheKeyOf(location.base) + nameOf(quantization);
        if (configUnder(location.adapter, config).vocabularySize != config.vocabularySize)
            key += cacheKeyOf(*location.adapter);
        if (const auto found = std::ranges::find(m_bases, key, &Base::key); found != m_bases.end()) {
            m_bases.splice(m_bases.begin(), m_bases, found);
            return m_bases.front();
        }
        m_sink({id, ChatEvent::Status{tr("Loading the model")}});
        const ModelFiles files(location.base, location.adapter);
        // One idle model stays, for comparing two in turn, unless its files have changed.
        m_bases.remove_if([&](const Base &base) {
            const bool isStale =
                base.key.starts_with(filled("%1\n", location.base)) && !base.key.starts_with(cacheKeyOf(location.base));
            return (isStale || &base != &m_bases.front()) && base.generator.isIdle();
        });
        return m_bases.emplace_front(key, files, quantization, m_compute, m_watcher.stopRequested);
    }

    std::shared_ptr<const Variant> variantOf(Base &base, const ModelLocation &location) const
    {
        const std::string key = cacheKeyOf(location.adapter.value_or(location.base));
        if (!base.variants.contains(key)) {
            constexpr size_t maxVariants = 8; // a reply keeps its own alive
            if (base.variants.size() >= maxVariants)
                base.variants.clear();
            Variant variant{ChatFormat(location.chatFolder(), std::time(nullptr))};
            if (location.adapter)
                variant.adapter = Adapter::load(*location.adapter, base.decoder);
            base.variants[key] = std::make_shared<const Variant>(std::move(variant));
        }
        return base.variants[key];
    }

    void accept(const GeneratedToken &token)
    {
        Reply &reply = m_replies.at(token.request);
        if (reply.ids.empty())
            reply.firstTokenSeconds = steadySeconds();
        reply.ids.push_back(token.id);
        std::string text = token.ending == GeneratedToken::Ending::StopToken ? "" : reply.stream.add(token.id);
        const bool isLast = token.ending != GeneratedToken::Ending::None;
        if (isLast)
            text += reply.stream.finish();
        reply.text += text;
        const ReplyReader::Piece read = reply.reader ? reply.reader->add(text, isLast) : ReplyReader::Piece{{}, text};
        m_sink({reply.id, ChatEvent::Token{token.id, text, token.probability.value(), read}});
        if (isLast)
            finish(token.request, token.ending == GeneratedToken::Ending::StopToken ? Finish::Stop : Finish::Length);
    }

    void finish(int64_t number, Finish reason)
    {
        Reply &reply = m_replies.at(number);
        ChatEvent::Done done{reason, reply.text, reply.generation.prompt, reply.ids};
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

    Compute m_compute;
    Quantization m_forced;
    EventSink m_sink;
    Watcher m_watcher;
    std::list<Base> m_bases; ///< the last used first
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
