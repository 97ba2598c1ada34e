#include "core/base/random.h"
#include "core/base/system.h"
#include "core/hub/http.h"
#include "core/track/tracker.h"

#include <bit>
#include <deque>
#include <fstream>
#include <map>
#include <openssl/evp.h>
#include <string>

namespace luthier {
namespace {

constexpr const char *upsert = "mutation UpsertBucket($name: String, $project: String, $entity: String, $displayName: "
                               "String, $config: JSONString) {"
                               " upsertBucket(input: {name: $name, modelName: $project, entityName: $entity, "
                               "displayName: $displayName, config: $config}) {"
                               " bucket { id historyLineCount project { name entity { name } } } } }";

std::string serverAddress()
{
    return environment("WANDB_BASE_URL").value_or("https://api.wandb.ai");
}

/// From the variable, else from where "wandb login" stores it.
std::string keyFor(const std::string &address)
{
    if (const auto key = environment("WANDB_API_KEY"))
        return *key;
    const std::string host = split(originOf(address), "://")[1];
    std::ifstream netrc(expandHome(environment("NETRC").value_or("~/.netrc")));
    std::string machine;
    for (std::string word; netrc >> word;) {
        if (word == "machine")
            netrc >> machine;
        else if (word == "default")
            machine.clear();
        else if (word == "password" && netrc >> word && (machine == host || machine == split(host, ":")[0]))
            return word;
    }
    throw badInput(tr("There is no key for Weights & Biases."), originOf(address),
                   tr("Set WANDB_API_KEY, or run \"wandb login\"."));
}

std::string base64(const std::string &text)
{
    std::vector<unsigned char> encoded(text.size() * 4 / 3 + 4);
    const int size = EVP_EncodeBlock(encoded.data(), reinterpret_cast<const unsigned char *>(text.data()),
                                     static_cast<int>(text.size()));
    return {encoded.begin(), encoded.begin() + size};
}

/// A row for each step. The run's id follows from the run, and the server knows how many rows it has, so a resume
/// needs nothing stored.
class Wandb : public Tracker
{
public:
    Wandb(RunFolder run, Recipe recipe, StopCheck giveUp)
        : m_run(std::move(run))
        , m_recipe(std::move(recipe))
        , m_created(m_run.status().created)
        , m_address(serverAddress())
        , m_connection(std::move(giveUp))
    {
        while (m_address.ends_with('/'))
            m_address.pop_back();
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
            reply = m_connection.perform({.url = m_address + path,
                                          .headers = {"Authorization: Basic " + base64("api:" + keyFor(m_address)),
                                                      "Content-Type: application/json"},
                                          .body = HttpBody::post(jsonLine(body))});
        } catch (const NetworkError &) {
            throw failure(tr("Weights & Biases does not answer."), originOf(m_address),
                          tr("Check the network and WANDB_BASE_URL."));
        }
        Json answer = Json::parse(reply.body, nullptr, false);
        if (!reply.isSuccess() || answer.contains("errors"))
            throw failure(tr("Weights & Biases refused the request (status %1).", reply.status), originOf(m_address),
                          tr("Check the key, and that it may write to this project."));
        return answer;
    }

    void open()
    {
        Json config = Json::object();
        for (const SettingInfo *setting : allSettings()) {
            const std::string text = m_recipe.text(*setting);
            const auto number = setting->kind == SettingInfo::Kind::Text ? std::nullopt : parseNumber(text);
            if (!text.empty() && m_recipe.applies(*setting))
                config[std::string(setting->key)]["value"] = number ? Json(*number) : Json(text);
        }
        Random random(std::bit_cast<uint64_t>(m_created));
        std::string id(8, ' ');
        std::ranges::generate(id, [&] { return "0123456789abcdefghijklmnopqrstuvwxyz"[random.below(36)]; });
        const std::vector<std::string> place = split(m_recipe[settings::wandb], "/");
        const Json variables{{"name", id},
                             {"project", place.back()},
                             {"entity", place.size() > 1 ? Json(place[0]) : Json()},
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
    std::string m_address;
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
    return {{"WANDB_BASE_URL", serverAddress()}, {"WANDB_API_KEY", keyFor(serverAddress())}};
}

} // namespace luthier
