#include "core/engine/serve/localchat.h"

#include "core/base/system.h"
#include "core/engine/gpu/module.h"
#include "core/engine/load/loadedmodel.h"
#include "core/engine/nn/adapter.h"
#include "core/engine/serve/chatrequest.h"
#include "core/engine/serve/room.h"
#include "core/plan/modellocation.h"

#include <iostream>
#include <list>

namespace luthier {
namespace {

/// A tokenizer and template, with the adapter that they came with, if any.
struct Variant {
    ChatFormat format;
    std::optional<Adapter> adapter;
};

struct Base {
    Base(fs::path path, const ModelFiles &files, Quantization quantized, const Compute &compute,
         const StopCheck &stopRequested)
        : folder(std::move(path))
        , quantization(quantized)
        , decoder(files.config(), weightsFrom(files, stopRequested), compute, Decoder::Weights::Frozen,
                  storageFor(files, quantized, compute))
    {
        for (const std::string &notice : gpu::takeNotices())
            std::cerr << notice << '\n';
    }

    fs::path folder;
    Quantization quantization;
    Decoder decoder;
    Generator generator{decoder};
    std::map<fs::path, std::shared_ptr<const Variant>> variants;
};

struct Reply {
    Json id;
    Base *base;
    std::shared_ptr<const Variant> variant;
    TextStream stream;
    TokenIds promptIds;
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
        const Json id = request.value("id", Json());
        Watcher watcher = m_watcher;
        if (!watcher.downloadProgress) {
            watcher.downloadProgress = [&](const DownloadProgress &progress) {
                m_sink({{"id", id}, {"event", "status"}, {"text", tr("Downloading: %1", progress.describe())}});
            };
        }
        HubClient hub(watcher);
        const ModelLocation location = locateModel(request["model"], {}, ModelParts::Weights, hub);
        Base &base = baseOf(location, id);
        const auto variant = variantOf(base, location);

        GenerationRequest generation = readChatRequest(request, variant->format);
        generation.adapter = variant->adapter ? &*variant->adapter : nullptr;
        generation.wantsProbabilities = true;
        base.generator.add(m_nextNumber, generation);
        m_replies.emplace(m_nextNumber++,
                          Reply{id, &base, variant, TextStream(variant->format.tokenizer()), generation.prompt});
    }

    void cancel(const Json &id) override
    {
        for (const int64_t number : repliesWhere([&](const Reply &reply) { return reply.id == id; }))
            finish(number, "cancelled");
    }

    bool isIdle() const override { return m_replies.empty(); }

    void step() override
    {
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
                    drop(number, {{"id", m_replies.at(number).id}, {"event", "error"}, {"error", error.what()}});
            }
            for (const GeneratedToken &token : tokens)
                accept(token);
        }
    }

private:
    Base &baseOf(const ModelLocation &location, const Json &id)
    {
        const Quantization quantization = m_forced != Quantization::None ? m_forced : baseQuantizationOf(location);
        const auto found = std::ranges::find_if(m_bases, [&](const Base &base) {
            return base.folder == location.base && base.quantization == quantization;
        });
        if (found != m_bases.end()) {
            m_bases.splice(m_bases.begin(), m_bases, found);
            return m_bases.front();
        }
        m_sink({{"id", id}, {"event", "status"}, {"text", tr("Loading the model")}});
        const ModelFiles files(location.base);
        // One idle model stays, for comparing two in turn.
        m_bases.remove_if([this](const Base &base) { return &base != &m_bases.front() && base.generator.isIdle(); });
        requireRoomFor(files.config(), quantization, m_compute);
        return m_bases.emplace_front(location.base, files, quantization, m_compute, m_watcher.stopRequested);
    }

    std::shared_ptr<const Variant> variantOf(Base &base, const ModelLocation &location) const
    {
        const fs::path key = location.adapter.value_or(location.base);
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
        if (token.ending != GeneratedToken::Ending::None)
            text += reply.stream.finish();
        reply.text += text;
        m_sink({{"id", reply.id},
                {"event", "token"},
                {"token", token.id},
                {"text", text},
                {"probability", token.probability.value()}});
        if (token.ending != GeneratedToken::Ending::None)
            finish(token.request, token.ending == GeneratedToken::Ending::StopToken ? "stop" : "length");
    }

    void finish(int64_t number, const char *reason)
    {
        const Reply &reply = m_replies.at(number);
        Json event{{"id", reply.id},   {"event", "done"}, {"text", reply.text}, {"prompt_ids", reply.promptIds},
                   {"ids", reply.ids}, {"finish", reason}};
        if (!reply.ids.empty()) {
            const double first = reply.firstTokenSeconds;
            event["ttft_s"] = first - reply.startSeconds;
            event["tokens_per_s"] = reply.ids.size() > 1
                                        ? static_cast<double>(reply.ids.size() - 1) / (steadySeconds() - first)
                                        : 1 / (first - reply.startSeconds);
        }
        drop(number, event);
    }

    void drop(int64_t number, const Json &lastEvent)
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
    int64_t m_nextNumber = 0;
};

} // namespace

std::unique_ptr<ChatService> openLocalChat(const Loading &loading, ChatService::EventSink sink, Watcher watcher)
{
    return std::make_unique<LocalChat>(loading, std::move(sink), std::move(watcher));
}

} // namespace luthier
