#include "core/tasks/export/exportformat.h"

#include "core/base/quoting.h"
#include "core/base/strings.h"
#include <array>
#include <map>

#include <regex>

namespace luthier {
namespace {

constexpr std::array<std::string_view, 4> exportFormatNames{"peft", "merged", "gguf", "gguf-adapter"};

} // namespace

ExportFormat exportFormatNamed(const std::string &name)
{
    return static_cast<ExportFormat>(std::ranges::find(exportFormatNames, name) - exportFormatNames.begin());
}

std::vector<std::string> exportTypes(ExportFormat format)
{
    if (format == ExportFormat::Peft)
        return {"auto"};
    if (format == ExportFormat::Merged)
        return {"auto", "bf16", "f16", "f32"};
    if (format == ExportFormat::GgufAdapter)
        return {"f16", "f32"};
    return {"f16", "q8_0", "q6_k", "q5_k_m", "q4_k_m", "bf16", "f32"};
}

double divergenceLimit(const std::string &type)
{
    static const std::map<std::string, double> limits{{"f32", 1e-6}, {"f16", 1e-3},   {"bf16", 2e-2}, {"q8_0", 5e-2},
                                                      {"q6_k", 0.1}, {"q5_k_m", 0.2}, {"q4_k_m", 0.4}};
    return limits.at(type);
}

Message Divergence::verdict() const
{
    return kl < 0.001  ? tr("The export answers as the checkpoint does.")
           : kl < 0.02 ? tr("The export answers almost as the checkpoint does.")
           : kl < 0.1  ? tr("The export is close to the checkpoint, but will now and then choose another word.")
                       : tr("The export differs noticeably from the checkpoint. Try it, or choose a higher precision.");
}

std::string ExportResult::ollamaCommand() const
{
    const auto modelfile =
        std::ranges::find_if(files, [](const fs::path &file) { return file.string().ends_with("Modelfile"); });
    if (modelfile == files.end())
        return {};
    const std::string stem = path.extension() == ".gguf" ? path.stem() : path.filename();
    std::string name = std::regex_replace(asciiLower(stem), std::regex("[^a-z0-9_.]+"), "-").substr(0, 80);
    name.erase(0, name.find_first_not_of("-."));
    if (name.empty())
        name = "tuned";
    const fs::path folder = path.extension() == ".gguf" ? path.parent_path() : path;
    return shellCommand({"ollama", "create", name, "-f", folder / *modelfile}) + " && "
           + shellCommand({"ollama", "run", name});
}

Json ExportResult::toJson() const
{
    return {{"path", path.string()},
            {"format", exportFormatNames.at(static_cast<size_t>(format))},
            {"type", type},
            {"bytes", bytes},
            {"files", std::vector<std::string>(files.begin(), files.end())},
            {"kl_divergence", divergence.kl},
            {"max_logit_difference", divergence.maxLogitDifference},
            {"agreement", divergence.agreement}};
}

ExportResult ExportResult::fromJson(const Json &json)
{
    const auto files = json.at("files").get<std::vector<std::string>>();
    return {json.at("path").get<std::string>(),
            exportFormatNamed(json.at("format")),
            json.at("type"),
            {files.begin(), files.end()},
            json.at("bytes"),
            {json.at("kl_divergence"), json.at("max_logit_difference"), json.at("agreement")}};
}

} // namespace luthier
