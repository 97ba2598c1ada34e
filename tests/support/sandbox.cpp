#include "tests/support/sandbox.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "tests/support/tinymodel.h"

namespace luthier::test {
namespace {

std::vector<Json> wholeLines(const std::string &text)
{
    std::vector<std::string> lines = split(text, "\n");
    lines.pop_back();
    std::vector<Json> values;
    std::ranges::transform(lines, std::back_inserter(values), parseJson);
    return values;
}

} // namespace

Sandbox::Sandbox(Hub hub)
    : m_path(fs::canonical(m_folder.path().toStdString()))
{
    fs::current_path(m_path);
    qputenv("LUTHIER_HOME", (m_path / "home").c_str());
    qputenv("XDG_DATA_HOME", (m_path / "share").c_str()); // which has the trash
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    if (hub == Hub::Real)
        return;
    qputenv("HF_HOME", (m_path / "hf").c_str());
    qputenv("HF_HUB_CACHE", (m_path / "hf/hub").c_str());
    qputenv("HF_HUB_OFFLINE", "1");
    qputenv("HF_ENDPOINT", "http://127.0.0.1:1");
    qputenv("no_proxy", "127.0.0.1");
    qunsetenv("HF_TOKEN");
}

Sandbox::~Sandbox()
{
    if (fs::exists(m_path / "home/queue.json"))
        cli("queue pause");
    if (fs::exists(m_path / "home/runs")) {
        for (const Json &run : cli("runs").lines) {
            if (run["state"] == "running" || run["state"] == "preparing" || run["state"] == "queued")
                cli("stop " + QString::fromStdString(run["name"]));
        }
    }
    fs::current_path(m_path.parent_path());
}

fs::path Sandbox::write(const std::string &name, std::string_view bytes) const
{
    fs::create_directories((m_path / name).parent_path());
    File(m_path / name, File::Mode::Replace).write(bytes);
    return m_path / name;
}

void Sandbox::cacheTinyModel() const
{
    const std::string cached = "hf/hub/models--HuggingFaceTB--SmolLM2-135M-Instruct/";
    const std::string commit(40, 'a');
    write(cached + "refs/main", commit);
    writeTinyModel(*this / (cached + "snapshots/" + commit));
}

void Sandbox::addTrainingJob() const
{
    writeTinyModel(m_path / "model");
    std::string rows;
    std::string pairs;
    for (int i = 0; i < 20; ++i) {
        pairs += jsonLine({{"prompt", tr("Pick %1.", i)},
                           {"chosen", std::string(1 + i % 7, 'y')},
                           {"rejected", std::string(1 + i * 5 % 17, 'n')}});
        rows += jsonLine({{"question", tr("Count to %1.", i)},
                          {"answer", "the " + std::string(1 + i * 7 % 31, static_cast<char>('a' + i))}});
    }
    write("rows.jsonl", rows);
    write("pairs.jsonl", pairs);
    write("text.txt", replaceAll(rows, "{", "Row "));
    write("recipe.yaml", "name: job\nmodel: {id: model, precision: fp32}\ndata: {train: rows.jsonl, eval: 0.15}\n"
                         "train: {steps: 6, batch_size: 5, learning_rate: 0.01, eval_every: 3, save_every: 3}\n");
}

std::unique_ptr<QProcess> startCli(const QString &command)
{
    auto process = std::make_unique<QProcess>();
    process->start(cliProgram().c_str(), command.split(' ', Qt::SkipEmptyParts) << "--json");
    process->waitForStarted();
    return process;
}

CliResult cli(const QString &command, const QByteArray &input)
{
    const auto process = startCli(command);
    process->write(input);
    process->closeWriteChannel();
    const bool ended = process->waitForFinished(120'000) && process->exitStatus() == QProcess::NormalExit;
    return {ended ? process->exitCode() : -1, wholeLines(process->readAllStandardOutput().toStdString()),
            process->readAllStandardError().toStdString()};
}

std::vector<Json> readMetrics(const fs::path &run, const char *kind)
{
    std::vector<Json> lines = wholeLines(fs::exists(run / "metrics.jsonl") ? bytesOf(run / "metrics.jsonl") : "");
    std::erase_if(lines, [&](const Json &line) { return line["kind"] != kind; });
    return lines;
}

std::string bytesOf(const fs::path &path)
{
    return readFile(path, UINT32_MAX);
}

std::string errorOf(const std::function<void()> &action)
{
    try {
        action();
    } catch (const Error &error) {
        return error.what();
    }
    return "no error";
}

} // namespace luthier::test
