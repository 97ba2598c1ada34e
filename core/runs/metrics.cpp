#include "core/runs/metrics.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/runs/linetailer.h"

namespace luthier {

std::optional<double> MetricsLine::figure(const std::string &key) const
{
    const auto found = figures.find(key);
    return found == figures.end() ? std::nullopt : std::optional(found->second);
}

std::optional<MetricsLine> MetricsLine::parse(std::string_view text)
{
    Json json = parseJsonLine(text);
    if (!json.is_object() || !json["kind"].is_string() || !json["step"].is_number_integer())
        return std::nullopt;
    MetricsLine line{.kind = json["kind"],
                     .step = json["step"],
                     .isRequested = json["requested"] == true,
                     .isScored = json["score"].is_string()};
    for (const auto &[key, value] : json.items()) {
        if (value.is_number() && key != "step")
            (key == "time" ? line.time : line.figures[key]) = value.get<double>();
    }
    for (Json &sample : json["samples"]) {
        if (sample.is_object() && sample["prompt"].is_string() && sample["text"].is_string())
            line.samples.push_back({sample["prompt"], sample["text"]});
    }
    return line;
}

std::string MetricsLine::write(const char *kind, int64_t step, const Json &fields)
{
    Json line{{"kind", kind}, {"step", step}, {"time", unixTime()}};
    line.update(fields);
    return jsonLine(line);
}

std::vector<MetricsLine> readMetrics(const RunFolder &run, const std::string &kind)
{
    const std::string mark = '"' + kind + '"'; // which spares parsing the others
    std::vector<MetricsLine> lines;
    const auto take = [&](std::string_view text) {
        if (auto line = contains(text, mark) ? MetricsLine::parse(text) : std::nullopt; line && line->kind == kind)
            lines.push_back(std::move(*line));
    };
    for (LineTailer tailer(run.metricsFile()); tailer.visit([&] { lines.clear(); }, take);) {
    }
    return lines;
}

} // namespace luthier
