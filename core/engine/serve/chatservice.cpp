#include "core/engine/serve/chatservice.h"

#include "core/base/system.h"
#include "core/engine/load/loadedmodel.h"
#include "core/engine/nn/adapter.h"
#include "core/engine/serve/chatrequest.h"
#include "core/plan/modellocation.h"

#include "core/engine/gpu/module.h"
#include "core/engine/serve/room.h"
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

} // namespace

class ChatService::Private
{
public:
    Base &baseOf(const ModelLocation &location, const Json &id)
    {
        const Quantization quantization = forced != Quantization::None ? forced : baseQuantizationOf(location);
        const auto found = std::ranges::find_if(
            bases, [&](const Base &base) { return base.folder == location.base && base.quantization == quantization; });
        if (found != bases.end()) {
            bases.splice(bases.begin(), bases, found);
            return bases.front();
        }
        sink({{"id", id}, {"event", "status"}, {"text", tr("Loading the model")}});
        const ModelFiles files(location.base);
        // One idle model stays, for comparing two in turn.
        bases.remove_if([this](const Base &base) { return &base != &bases.front() && base.generator.isIdle(); });
        requireRoomFor(files.config(), quantization, compute);
        return bases.emplace_front(location.base, files, quantization, compute, watcher.stopRequested);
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
        Reply &reply = replies.at(token.request);
        if (reply.ids.empty())
            reply.firstTokenSeconds = steadySeconds();
        reply.ids.push_back(token.id);
        std::string text = token.ending == GeneratedToken::Ending::StopToken ? "" : reply.stream.add(token.id);
        if (token.ending != GeneratedToken::Ending::None)
            text += reply.stream.finish();
        reply.text += text;
        sink({{"id", reply.id},
              {"event", "token"},
              {"token", token.id},
              {"text", text},
              {"probability", token.probability.value()}});
        if (token.ending != GeneratedToken::Ending::None)
            finish(token.request, token.ending == GeneratedToken::Ending::StopToken ? "stop" : "length");
    }

    void finish(int64_t number, const char *reason)
    {
        const Reply &reply = replies.at(number);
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
        replies.at(number).base->generator.cancel(number);
        replies.erase(number);
        sink(lastEvent);
    }

    /// The numbers are copied out, as ending a reply changes the map.
    template <typename Predicate>
    std::vector<int64_t> repliesWhere(const Predicate &predicate) const
    {
        std::vector<int64_t> numbers;
        for (const auto &[number, reply] : replies) {
            if (predicate(reply))
                numbers.push_back(number);
        }
        return numbers;
    }

    Compute compute;
    Quantization forced = Quantization::None;
    EventSink sink;
    Watcher watcher;
    std::list<Base> bases; ///< the last used first
    std::map<int64_t, Reply> replies;
    int64_t nextNumber = 0;
};

ChatService::ChatService(const Loading &loading, EventSink sink, Watcher watcher)
    : m_private(std::make_unique<Private>())
{
    m_private->compute = fastestCompute(loading.precision, loading.device != "cpu");
    m_private->forced = quantizationNamed(loading.quantize);
    m_private->sink = std::move(sink);
    m_private->watcher = std::move(watcher);
}

ChatService::~ChatService() = default;

void ChatService::start(const Json &request)
{
    Private &self = *m_private;
    checkChatRequest(request);
    const Json id = request.value("id", Json());
    Watcher watcher = self.watcher;
    if (!watcher.downloadProgress) {
        watcher.downloadProgress = [&](const DownloadProgress &progress) {
            self.sink({{"id", id}, {"event", "status"}, {"text", tr("Downloading: %1", progress.describe())}});
        };
    }
    HubClient hub(watcher);
    const ModelLocation location = locateModel(request["model"], {}, ModelParts::Weights, hub);
    Base &base = self.baseOf(location, id);
    const auto variant = self.variantOf(base, location);

    GenerationRequest generation = readChatRequest(request, variant->format);
    generation.adapter = variant->adapter ? &*variant->adapter : nullptr;
    generation.wantsProbabilities = true;
    base.generator.add(self.nextNumber, generation);
    self.replies.emplace(self.nextNumber++,
                         Reply{id, &base, variant, TextStream(variant->format.tokenizer()), generation.prompt});
}

void ChatService::cancel(const Json &id)
{
    for (const int64_t number : m_private->repliesWhere([&](const Reply &reply) { return reply.id == id; }))
        m_private->finish(number, "cancelled");
}

bool ChatService::isIdle() const
{
    return m_private->replies.empty();
}

void ChatService::step()
{
    Private &self = *m_private;
    for (auto &[number, reply] : self.replies)
        reply.startSeconds = reply.startSeconds > 0 ? reply.startSeconds : steadySeconds();
    for (Base &base : self.bases) {
        std::vector<GeneratedToken> tokens;
        try {
            if (!base.generator.isIdle())
                tokens = base.generator.step();
        } catch (...) {
            const Error error = currentError();
            for (const int64_t number : self.repliesWhere([&](const Reply &reply) { return reply.base == &base; }))
                self.drop(number, {{"id", self.replies.at(number).id}, {"event", "error"}, {"error", error.what()}});
        }
        for (const GeneratedToken &token : tokens)
            self.accept(token);
    }
}

} // namespace luthier
