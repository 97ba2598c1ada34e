#include "core/hub/upload.h"

#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/checksum/checksum.h"

namespace luthier {

namespace {

constexpr size_t maxFiles = 256; // what the Hub takes in one request
constexpr const char *lfsType = "application/vnd.git-lfs+json";

struct LocalFile {
    fs::path path;
    std::string name;
    uint64_t size;
};

std::vector<LocalFile> listFiles(const fs::path &source)
{
    if (fs::is_regular_file(source))
        return {{source, source.filename(), fs::file_size(source)}};
    std::vector<LocalFile> files;
    std::error_code missing;
    for (fs::recursive_directory_iterator entry(source, missing); entry != end(entry) && files.size() <= maxFiles;
         ++entry) {
        if (entry->path().filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if (entry->is_regular_file())
            files.push_back({*entry, entry->path().lexically_relative(source), entry->file_size()});
    }
    if (files.empty() || files.size() > maxFiles)
        throw badInput(files.empty() ? tr("There is nothing to upload here.")
                                     : tr("There are more than %1 files here.", maxFiles),
                       source, tr("Give the folder that an export made."));
    std::ranges::sort(files, {}, &LocalFile::name);
    return files;
}

class Upload
{
public:
    Upload(HubClient &client, const std::string &id)
        : m_client(client)
        , m_repository{.id = id}
        , m_endpoint(client.settings().endpoint)
    {
    }

    std::string page() const { return m_endpoint + m_repository.pagePath(); }

    void createRepository(bool isPublic)
    {
        const std::vector<std::string> parts = split(m_repository.id, "/");
        const Json wish{
            {"name", parts.back()}, {"organization", parts.front()}, {"visibility", isPublic ? "public" : "private"}};
        const HttpResponse created = m_client.send(posting(m_endpoint + "/api/repos/create", wish.dump()));
        // It may exist already, also where the token may write to it but not create.
        const HttpResponse found = m_client.send({.url = m_endpoint + m_repository.apiPath()});
        if (!found.isSuccess())
            throw refusal(created.isSuccess() ? found : created);
        if (!isPublic && !valueOr(parseJson(found.body), "private", false))
            throw badInput(tr("This repository is public, so nothing was uploaded."), m_repository.id,
                           tr("Choose another name, or ask for a public upload."));
    }

    void commit(const std::vector<LocalFile> &files)
    {
        Json samples = Json::array();
        for (const LocalFile &file : files) {
            samples.push_back({{"path", file.name},
                               {"size", file.size},
                               {"sample", inBase64(File(file.path, File::Mode::Read).readAt(0, 512))}});
            m_totalBytes += file.size;
        }
        const Json modes = parseJson(
            demand(posting(m_endpoint + m_repository.apiPath() + "/preupload/main", Json{{"files", samples}}.dump()))
                .body);
        std::map<std::string, Json> modeOf;
        for (const Json &mode : modes.at("files"))
            modeOf[mode.at("path")] = mode;

        std::string lines =
            jsonLine({{"key", "header"}, {"value", {{"summary", "Upload with Luthier"}, {"description", ""}}}});
        for (const LocalFile &file : files) {
            const Json &mode = modeOf[file.name];
            if (valueOr(mode, "shouldIgnore", false))
                m_client.watcher().tell(tr("%1 is left out, as the repository's .gitignore says.", file.name));
            else if (mode.at("uploadMode") == "lfs" && file.size > 0)
                lines += jsonLine(
                    {{"key", "lfsFile"},
                     {"value", {{"path", file.name}, {"algo", "sha256"}, {"oid", store(file)}, {"size", file.size}}}});
            else
                lines += jsonLine({{"key", "file"},
                                   {"value",
                                    {{"path", file.name},
                                     {"encoding", "base64"},
                                     {"content", inBase64(readFile(file.path, 64 * mebibyte))}}}});
            m_doneBytes += file.size;
        }
        demand(posting(m_endpoint + m_repository.apiPath() + "/commit/main", lines, "application/x-ndjson"));
    }

private:
    static HttpRequest posting(const std::string &url, const std::string &body,
                               const std::string &type = "application/json")
    {
        return {.url = url,
                .headers = {"Content-Type: " + type, type == lfsType ? "Accept: " + type : "Accept: */*"},
                .body = HttpBody::post(body)};
    }

    Error refusal(const HttpResponse &response) const
    {
        if (response.status == 403)
            return badInput(
                tr("Your token may not write to this repository."), m_repository.id,
                tr("Check the owner's name, and sign in with a write token from %1/settings/tokens.", m_endpoint));
        return hubError(response, m_repository, m_client.settings());
    }

    HttpResponse demand(const HttpRequest &request)
    {
        HttpResponse response = m_client.send(request);
        if (!response.isSuccess())
            throw refusal(response);
        return response;
    }

    void report(const std::string &activity, uint64_t offset) const
    {
        m_client.watcher().report(static_cast<double>(m_doneBytes + offset) / static_cast<double>(m_totalBytes),
                                  activity);
    }

    /// Returns the store's tag for these bytes.
    std::string put(const std::string &url, const LocalFile &local, uint64_t start, uint64_t size)
    {
        const File file(local.path, File::Mode::Read);
        const auto read = [&](uint64_t offset, size_t length) {
            if (offset % (4 * mebibyte) < length)
                report(tr("Uploading %1", local.name), start + offset);
            return file.readAt(start + offset, length);
        };
        return demand({.url = url, .body = HttpBody{"PUT", size, read}, .withToken = false}).header("etag");
    }

    void putParts(const Json &action, const LocalFile &file, const std::string &checksum)
    {
        const Json &header = action.at("header");
        const Json &given = header.at("chunk_size");
        const uint64_t partSize =
            given.is_string() ? parseInteger(given.get<std::string>()).value_or(0) : given.get<int64_t>();
        std::map<int64_t, std::string> urls;
        for (const auto &[key, url] : header.items()) {
            if (const auto number = parseInteger(key))
                urls[*number] = url;
        }
        if (partSize == 0 || urls.size() != (file.size + partSize - 1) / partSize)
            throw failure(tr("The Hub offered the wrong number of parts for %1.", file.name), m_repository.id,
                          tr("Try again later."));
        Json parts = Json::array();
        for (const auto &[number, url] : urls) {
            const uint64_t start = parts.size() * partSize;
            const std::string tag = put(url, file, start, std::min(partSize, file.size - start));
            parts.push_back({{"partNumber", parts.size() + 1}, {"etag", tag}});
        }
        HttpRequest completion = posting(action.at("href"), Json{{"oid", checksum}, {"parts", parts}}.dump(), lfsType);
        completion.withToken = false;
        demand(completion);
    }

    /// Sends a large file unless the Hub has it already, and returns its checksum.
    std::string store(const LocalFile &file)
    {
        report(tr("Reading %1", file.name), 0);
        std::string checksum = Checksum().addFile(file.path).finish();
        const Json object{{"oid", checksum}, {"size", file.size}};
        const Json batch{{"operation", "upload"},
                         {"transfers", Json::array({"basic", "multipart"})},
                         {"hash_algo", "sha256"},
                         {"ref", {{"name", "main"}}},
                         {"objects", Json::array({object})}};
        const Json reply =
            parseJson(demand(posting(page() + ".git/info/lfs/objects/batch", batch.dump(), lfsType)).body)
                .at("objects")
                .at(0);
        if (reply.contains("error"))
            throw failure(
                tr("The Hub refused %1: %2.", file.name, inQuotes(valueOr<std::string>(reply["error"], "message", {}))),
                m_repository.id, tr("Check your storage quota."));
        const Json actions = valueOr(reply, "actions", Json::object());
        if (actions.contains("upload") && valueOr(actions["upload"], "header", Json::object()).contains("chunk_size"))
            putParts(actions["upload"], file, checksum);
        else if (actions.contains("upload"))
            put(actions["upload"].at("href"), file, 0, file.size);
        if (actions.contains("verify"))
            demand(posting(actions["verify"].at("href"), object.dump()));
        return checksum;
    }

    HubClient &m_client;
    Repository m_repository;
    std::string m_endpoint;
    uint64_t m_doneBytes = 0;
    uint64_t m_totalBytes = 0;
};

} // namespace

std::string uploadModel(HubClient &client, const fs::path &source, const std::string &id, bool isPublic)
{
    requireRepositoryId(id);
    const std::vector<LocalFile> files = listFiles(source);
    if (client.settings().token.empty())
        throw badInput(tr("Uploading needs a token."), id,
                       tr("Sign in with a write token, on the Models page or with \"luthier-cli hub login\"."));
    Upload upload(client, contains(id, "/") ? id : accountName(client) + '/' + id);
    upload.createRepository(isPublic);
    upload.commit(files);
    return upload.page();
}

} // namespace luthier
