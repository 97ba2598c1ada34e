#include "core/engine/serve/localteacher.h"

#include "core/engine/load/ggufmodel.h"
#include "core/engine/serve/localchat.h"
#include "core/tasks/models/modellocation.h"

namespace luthier {
namespace {

class LocalTeacher final : public Teacher
{
public:
    LocalTeacher(std::string model, const Watcher &watcher)
        : m_model(std::move(model))
        , m_watcher(watcher)
        , m_chat(openLocalChat({}, [this](const ChatEvent &event) { note(event); }, watcher))
    {
    }

    void ask(std::span<const TeacherRequest> requests, const ReplySink &take) override
    {
        constexpr size_t together = 16;
        for (size_t started = 0, ended = 0; ended < requests.size();) {
            throwIfStopped(m_watcher.stopRequested);
            for (; started < std::min(requests.size(), ended + together); ++started)
                start(started, requests[started]);
            m_chat->step();
            for (const ChatEvent &event : std::exchange(m_endings, {})) {
                const auto *failed = event.as<ChatEvent::Failure>();
                if (failed && !failed->isBadInput)
                    throw failure(failed->error, m_model, {});
                if (failed && !std::exchange(m_hasDeclined, true))
                    m_watcher.tell(tr("%1: %2", m_model, failed->error));
                ++ended;
                take(event.id.get<size_t>(), failed ? "" : event.as<ChatEvent::Done>()->parts.answer);
            }
        }
    }

    void requireReady() override
    {
        HubClient hub(m_watcher);
        m_location = locateRunnable(m_model, {}, ModelParts::Weights, hub);
    }

private:
    void note(const ChatEvent &event)
    {
        if (event.as<ChatEvent::Done>() || event.as<ChatEvent::Failure>())
            m_endings.push_back(event);
    }

    void start(size_t index, const TeacherRequest &request)
    {
        if (!m_isLoaded) {
            m_chat->keep(m_model);
            m_isLoaded = true;
        }
        try {
            m_chat->start({.id = index,
                           .model = m_model,
                           .conversation = Conversation::asking(request.prompt),
                           .maxTokens = request.maxTokens,
                           .schema = request.schema,
                           .wantsProbabilities = false});
        } catch (const Error &error) {
            note({index, ChatEvent::Failure::of(error)});
        }
    }

    std::string m_model;
    Watcher m_watcher;
    ModelLocation m_location; ///< holds a checkpoint against pruning
    std::vector<ChatEvent> m_endings;
    std::unique_ptr<ChatService> m_chat;
    bool m_isLoaded = false;
    bool m_hasDeclined = false;
};

} // namespace

std::unique_ptr<Teacher> openLocalTeacher(const std::string &model, const Watcher &watcher)
{
    return std::make_unique<LocalTeacher>(model, watcher);
}

} // namespace luthier
