#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/engine.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/units.h"

#include <format>

namespace luthier::cli {

namespace {

struct ExportArguments {
    std::string model;
    std::string format;
    std::string type;
    std::string out;
};

void runExport(const ExportArguments &arguments)
{
    const Watcher watcher = stoppableWatcher();
    const fs::path out = absolutePath(arguments.out);
    const ExportResult result = requireEngine().exportModel(
        {arguments.model, exportFormatNamed(arguments.format), asciiLower(arguments.type), out}, watcher);
    const Divergence &divergence = result.divergence;
    printResult(
        result.toJson(),
        filled("Exported %1 in %2 to %3\nRead back and checked: KL divergence %4, and the same likeliest token at "
               "%5% of places.",
               formatBytes(result.bytes), result.type, out, std::format("{:.2g}", divergence.kl),
               formatFixed(100 * divergence.agreement, 1))
            + '\n' + std::string(divergence.verdict())
            + (result.ollamaCommand().empty() ? "" : "\nFor Ollama: " + result.ollamaCommand()));
}

} // namespace

Command exportCommand()
{
    const auto arguments = std::make_shared<ExportArguments>();
    return {"export",
            "Write a checkpoint for other programs, and check the result",
            {modelOption(&arguments->model),
             {"--format",
              &arguments->format,
              "An adapter, a Transformers model, or a model or adapter for llama.cpp and Ollama",
              true,
              {"peft", "merged", "gguf", "gguf-adapter"}},
             {"--type", &arguments->type,
              "merged: auto, bf16, f16 or f32 (auto). gguf: f16, q8_0, q6_k, q5_k_m, q4_k_m, bf16 or f32 (f16). "
              "gguf-adapter: f16 or f32"},
             {"--out", &arguments->out, "A new folder, or a file ending in .gguf", true}},
            [arguments] { runExport(*arguments); }};
}

} // namespace luthier::cli
