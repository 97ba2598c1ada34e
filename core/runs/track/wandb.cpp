#include "core/base/checksum/checksum.h"
#include "core/base/quoting.h"
#include "core/base/random.h"
#include "core/base/system.h"
#include "core/net/http.h"
#include "core/runs/track/tracker.h"
#include "core/runs/track/wandbsettings.h"

#include <bit>
#include <deque>
#include <map>
#include <string>

namespace luthier {
namespace {

constexpr const char *upsert = "mutation UpsertBucket($name: String, $project: String, $entity: String, $displayName: "
                               "String, $config: JSONString) {"
                               " upsertBucket(input: {name: $name, modelName: $project, entityName: $entity, "
                               "displayName: $displayName, config: $config}) {"
                               " bucket { id historyLineCount project { name entity { name } } } } }";

/// A row for each step. The run's id follows from the run, and the server knows how many rows it has, so a resume
/// needs nothing stored.
class Wandb : public Tracker
{
public:
    Wandb(RunFolder run, Recipe recipe, StopCheck giveUp)
        : m_run(std::move(run))
        , m_recipe(std::move(recipe))
        , m_created(m_run.status().created)
        , m_connection(std::move(giveUp))
    {
    }

    void restart() override
    {
        m_rows.clear();
        m_firstRow = 0;
        m_runSeconds = 0;
    }

    void add(const TrackedStep &step) override
    {
        Json row(step.figures);
        m_runSeconds = std::max(m_runSeconds, step.time - m_created); // the clock may have been set back
        row.update({{"_step", step.step}, {"_timestamp", step.time}, {"_runtime", m_runSeconds}});
        m_summary.update(row);
        m_rows.push_back(row.dump());
    }

    void flush() override
    {
        if (m_streamPath.empty())
            open();
        for (; m_firstRow < m_sentRows && !m_rows.empty(); ++m_firstRow)
            m_rows.pop_front();
        if (m_rows.empty())
            post(m_streamPath, Json::object()); // a sign of life
        while (!m_rows.empty()) {
            const auto end = m_rows.begin() + std::min<int64_t>(std::ssize(m_rows), 4000);
            const std::vector<std::string> rows(m_rows.begin(), end);
            post(m_streamPath,
                 {{"files",
                   {{"wandb-history.jsonl", {{"offset", m_firstRow}, {"content", rows}}},
                    {"wandb-summary.json", {{"offset", 0}, {"content", Json::array({m_summary.dump()})}}}}}});
            m_rows.erase(m_rows.begin(), end);
            m_sentRows = m_firstRow += rows.size();
        }
    }

    void finish(bool succeeded) override { post(m_streamPath, {{"complete", true}, {"exitcode", succeeded ? 0 : 1}}); }

private:
    Json post(const std::string &path, const Json &body)
    {
        HttpResponse reply;
        try {
            reply = m_connection.perform({.url = m_settings.address + path,
                                          .headers = {"Authorization: Basic " + inBase64("api:" + m_settings.key()),
                                                      "Content-Type: application/json"},
                                          .body = HttpBody::post(jsonLine(body))});
        } catch (const NetworkError &) {
            throw failure(tr("Weights & Biases does not answer."), originOf(m_settings.address),
                          tr("Check the network and WANDB_BASE_URL."));
        }
        Json answer = Json::parse(reply.body, nullptr, false);
        if (!reply.isSuccess() || answer.contains("errors"))
            throw failure(tr("Weights & Biases refused the request (status %1).", reply.status),
                          originOf(m_settings.address), tr("Check the key, and that it may write to this project."));
        return answer;
    }

    /// A resume in another folder or shell may lack the setting that names a server of one's own, but have its key.
    void requireSameServer() const
    {
        const fs::path mark = m_run.path() / "wandb-is-self-hosted";
        if (!m_settings.isAddressGiven && fs::exists(mark))
            throw badInput(tr("This run was sent to a server of your own, and none is set now."), m_run.path(),
                           tr("Set WANDB_BASE_URL."));
        if (m_settings.address != WandbSettings::publicAddress)
            writeFileAtomically(mark, {});
    }

    void open()
    {
        m_settings = WandbSettings::read();
        if (!m_settings.sends())
            throw badInput(tr("Weights & Biases is set to the mode %1, so nothing is sent.", m_settings.mode), {},
                           tr("Run \"wandb online\", and unset WANDB_MODE."));
        requireSameServer();
        Json config = Json::object();
        for (const SettingInfo *setting : allSettings()) {
            const std::string text = m_recipe.text(*setting);
            const bool isText =
                setting->kind == SettingInfo::Kind::Text || setting->kind == SettingInfo::Kind::Paragraph;
            const auto number = isText ? std::nullopt : parseNumber(text);
            if (!text.empty() && m_recipe.applies(*setting))
                config[std::string(setting->key)]["value"] = number ? Json(*number) : Json(text);
        }
        Random random(std::bit_cast<uint64_t>(m_created));
        std::string id(8, ' ');
        std::ranges::generate(id, [&] { return "0123456789abcdefghijklmnopqrstuvwxyz"[random.below(36)]; });
        const std::vector<std::string> place = split(m_recipe[settings::wandb], "/");
        const Json variables{{"name", id},
                             {"project", place.back()},
                             {"entity", place.size() > 1            ? Json(place[0])
                                        : m_settings.entity.empty() ? Json()
                                                                    : Json(m_settings.entity)},
                             {"displayName", m_run.status().name},
                             {"config", jsonLine(config)}};
        const Json bucket =
            post("/graphql", {{"query", upsert}, {"variables", variables}}).at("data").at("upsertBucket").at("bucket");
        const Json &project = bucket.at("project");
        m_sentRows = valueOr<size_t>(bucket, "historyLineCount", 0);
        m_streamPath =
            filled("/files/%1/%2/%3/file_stream", percentEncoded(project.at("entity").at("name").get<std::string>()),
                   percentEncoded(project.at("name").get<std::string>()), id);
    }

    RunFolder m_run;
    Recipe m_recipe;
    double m_created;
    WandbSettings m_settings;
    HttpConnection m_connection;
    std::string m_streamPath;
    std::deque<std::string> m_rows;
    size_t m_firstRow = 0; ///< the number of the first of those
    size_t m_sentRows = 0;
    double m_runSeconds = 0;
    Json m_summary = Json::object();
};

} // namespace

std::unique_ptr<Tracker> makeWandb(const RunFolder &run, const Recipe &recipe, StopCheck giveUp)
{
    return std::make_unique<Wandb>(run, recipe, std::move(giveUp));
}

std::map<std::string, std::string> wandbVariables()
{
    const WandbSettings settings = WandbSettings::read();
    if (!settings.sends())
        return {{"WANDB_MODE", settings.mode}};
    return {{"WANDB_MODE", "online"},
            {"WANDB_BASE_URL", settings.address},
            {"WANDB_ENTITY", settings.entity},
            {"WANDB_API_KEY", settings.key()}};
}

} // namespace luthier
