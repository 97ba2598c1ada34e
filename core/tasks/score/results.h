#pragma once

#include "core/tasks/score/classes.h"
#include "core/tasks/score/statistics.h"

#include <optional>

namespace luthier {

inline constexpr const char *unreadableVerdict = "unreadable";

/// What a judge is shown.
struct JudgedReply {
    Json messages;
    std::string reference; ///< the data's answer, if it has one
    std::string text;      ///< without its thought
};

/// What became of one row. It has the fields that its kind of evaluation gives.
struct EvaluatedRow {
    int64_t row = 0; ///< from 1
    std::string text;
    int64_t tokens = 0; ///< that the loss is the mean of; 0 if there is none
    double loss = 0;
    std::optional<std::string> answer;
    std::optional<std::string> reply;
    std::vector<double> logLikelihoods; ///< of its choices
    std::optional<bool> correct;
    std::optional<bool> correctNorm;
    std::optional<bool> correctFlexible;
    std::optional<std::string> verdict; ///< a judge's: pass or fail; win, tie or loss; or unreadableVerdict
    std::optional<std::string> reason;  ///< its own words

    /// 1 for a win, -1 for a loss, and else 0.
    double preference() const { return verdict == "win" ? 1 : verdict == "loss" ? -1 : 0; }

    Json toJson() const;
    static EvaluatedRow fromJson(const Json &json);
};

using Estimates = std::vector<std::pair<std::string, Estimate>>;

/// What "eval --json" prints. An estimate is NAME and NAME_interval there, which is null if there is none.
struct EvalSummary {
    size_t rows = 0;
    size_t totalRows = 0; ///< that those are a sample of
    int64_t tokens = 0;
    std::string score; ///< how replies were judged, if they were
    std::optional<size_t> shots;
    Estimates estimates;
    ClassReport classes;
    std::map<std::string, size_t> verdicts; ///< how many rows a judge gave each

    /// Null if there is none of that name.
    const Estimate *find(std::string_view name) const;
    Json toJson() const;
    static EvalSummary fromJson(const Json &json);
};

struct Evaluation {
    std::vector<EvaluatedRow> rows;
    size_t totalRows = 0;
    std::string score;
    std::optional<size_t> shots;
    Estimates estimates;
    ClassReport classes;
    std::map<std::string, size_t> verdicts; ///< how many rows a judge gave each
    std::vector<JudgedReply> toJudge;       ///< for each row, if the score is judge

    /// Adds the share of rows that have this verdict in their favour.
    void addShare(const std::string &name, std::optional<bool> EvaluatedRow::*verdict);
    EvalSummary summary() const;
};

} // namespace luthier
