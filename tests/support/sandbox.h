#pragma once

#include "core/base/json.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace luthier::test {

struct CliResult {
    int exitCode;
    std::vector<Json> lines; ///< standard output
    std::string errors;
};

/// A scratch folder that is the current folder, Luthier's home and the Hub's cache, with the Hub switched off.
/// At its end it stops any run that is still going.
class Sandbox
{
public:
    enum class Hub { Off, Real };

    explicit Sandbox(Hub hub = Hub::Off);
    ~Sandbox();

    fs::path operator/(const std::string &name) const { return m_path / name; }
    fs::path write(const std::string &name, std::string_view bytes) const;
    /// A tiny model in model/, 20 rows of very different lengths in rows.jsonl, and recipe.yaml for them. Also
    /// pairs.jsonl and text.txt.
    void addTrainingJob() const;
    /// A tiny model in the Hub's cache, under the id that the first run and a CPU's goals start from.
    void cacheTinyModel() const;

private:
    QTemporaryDir m_folder;
    fs::path m_path;
};

/// Overrides that turn the training job into one of another method.
inline const QString asDpo = "method=dpo data.train=pairs.jsonl ";
inline const QString asGrpo = "method=grpo reward.length=5 grpo.max_completion_length=6 grpo.generations=3 ";
inline const QString asPretraining = "method=pretrain data.train=text.txt data.max_length=32 ";

/// Both add --json. The words of `command` are parted by spaces.
CliResult cli(const QString &command, const QByteArray &input = {});
std::unique_ptr<QProcess> startCli(const QString &command);

std::vector<Json> readMetrics(const fs::path &run, const char *kind);
std::string bytesOf(const fs::path &path);

/// The message of the Error that `action` throws, or "no error".
std::string errorOf(const std::function<void()> &action);

} // namespace luthier::test

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const auto wholeText = std::string(text);                                                                      \
        QVERIFY2(wholeText.find(part) != std::string::npos, wholeText.c_str());                                        \
    } while (false)
