#pragma once

#include "core/runs/runfolder.h"

#include <map>

namespace luthier {

/// A line of metrics.jsonl. RunHistory reads the same lines by column, for whoever needs all of them.
struct MetricsLine {
    /// The model's answer to a sample prompt.
    struct Sample {
        std::string prompt;
        std::string text;
    };

    std::string kind;
    int64_t step = 0;
    double time = 0;
    std::map<std::string, double> figures; ///< the other numbers that are finite
    std::vector<Sample> samples;
    bool isRequested = false; ///< someone asked for this save
    bool isScored = false;    ///< this evaluation's accuracy is that of train.score

    std::optional<double> figure(const std::string &key) const;

    /// Nothing unless it is whole: an object with a kind and a step.
    static std::optional<MetricsLine> parse(std::string_view text);
    /// `fields` follow the kind, the step and the time, which is now.
    static std::string write(const char *kind, int64_t step, const Json &fields);
};

std::vector<MetricsLine> readMetrics(const RunFolder &run, const std::string &kind);

} // namespace luthier
