#include "core/runs/runstatus.h"

#include "core/base/messagejson.h"
#include "core/base/strings.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace luthier {
namespace {

constexpr std::array stateNames{trLater("queued"),   trLater("preparing"), trLater("running"),     trLater("stopped"),
                                trLater("finished"), trLater("failed"),    trLater("interrupted"), trLater("stale")};

std::optional<double> optionalNumber(const Json &json, const char *key)
{
    return json.contains(key) && json[key].is_number() ? std::optional(json[key].get<double>()) : std::nullopt;
}

std::map<std::string, Message> reasonsIn(const Json &json)
{
    const Json parts = valueOr(json, "unavailable_parts", Json());
    std::map<std::string, Message> reasons;
    for (const auto &[metric, text] : valueOr(json, "unavailable", std::map<std::string, std::string>()))
        reasons[metric] = withParts(text, valueOr(parts, metric, Json()));
    return reasons;
}

} // namespace

const char *stateName(RunState state)
{
    return stateNames[static_cast<size_t>(state)];
}

bool isActive(RunState state)
{
    return state == RunState::Queued || state == RunState::Preparing || state == RunState::Running
           || state == RunState::Stale;
}

bool hasNewerFormat(const fs::path &file)
{
    try {
        const Json format = readJsonFile(file).value("format", Json());
        return format.is_number() && format > runFormat;
    } catch (const Error &) {
        return false;
    }
}

Json RunStatus::toJson() const
{
    const auto textOrNull = [](const std::string &text) { return text.empty() ? Json() : Json(text); };
    Json json{{"format", runFormat},
              {"name", name},
              {"state", stateName(state)},
              {"step", step},
              {"total_steps", totalSteps},
              {"attempt", attempt},
              {"created", created},
              {"heartbeat", heartbeat},
              {"host", host},
              {"pid", pid},
              {"versions", versions},
              {"model", model},
              {"model_revision", textOrNull(modelRevision)},
              {"data_fingerprint", textOrNull(dataFingerprint)},
              {"activity", nullptr},
              {"error", nullptr},
              {"unavailable", Json::object()}};
    for (const auto &[key, message] : {std::pair{"activity", &activity}, {"error", &error}}) {
        if (!message->empty())
            putMessage(json, key, *message);
    }
    putMessages(json, "warnings", warnings);
    for (const auto &[metric, reason] : unavailable) {
        json["unavailable"][metric] = reason;
        json["unavailable_parts"][metric] = partsJson(reason);
    }
    for (const auto &[key, value] : {std::pair{"loss", loss},
                                     {"eval_loss", evalLoss},
                                     {"seconds_left", secondsLeft},
                                     {"wall_seconds", wallSeconds},
                                     {"train_seconds", trainSeconds},
                                     {"energy_j", energyJoules},
                                     {"memory_bytes", peakBytes},
                                     {"predicted_memory_bytes", predictedBytes},
                                     {"stale_since", staleSince}}) {
        if (value)
            json[key] = jsonNumber(*value);
    }
    if (hasDiverged)
        json["diverged"] = true;
    return json;
}

RunStatus RunStatus::fromJson(const Json &json)
{
    if (json.at("format") != runFormat)
        throw badInput(
            tr("This run has format %1, and this version reads format %2.", json["format"].dump(), runFormat), {},
            tr("Use a newer Luthier."));
    const auto *const state = std::ranges::find(stateNames, json.at("state").get<std::string>());
    if (state == stateNames.end())
        throw badInput(tr("The state %1 is unknown.", inQuotes(json["state"].get<std::string>())), {},
                       tr("Use a newer Luthier."));
    return {.name = json.at("name"),
            .state = static_cast<RunState>(state - stateNames.begin()),
            .step = json.at("step"),
            .totalSteps = valueOr<int64_t>(json, "total_steps", 0),
            .attempt = json.at("attempt"),
            .created = valueOr(json, "created", 0.0),
            .heartbeat = valueOr(json, "heartbeat", 0.0),
            .pid = valueOr<int64_t>(json, "pid", 0),
            .versions = valueOr(json, "versions", Json::object()),
            .model = valueOr<std::string>(json, "model", {}),
            .modelRevision = valueOr<std::string>(json, "model_revision", {}),
            .dataFingerprint = valueOr<std::string>(json, "data_fingerprint", {}),
            .activity = messageAt(json, "activity"),
            .loss = optionalNumber(json, "loss"),
            .evalLoss = optionalNumber(json, "eval_loss"),
            .secondsLeft = optionalNumber(json, "seconds_left"),
            .error = messageAt(json, "error"),
            .warnings = messagesAt(json, "warnings"),
            .wallSeconds = optionalNumber(json, "wall_seconds"),
            .trainSeconds = optionalNumber(json, "train_seconds"),
            .energyJoules = optionalNumber(json, "energy_j"),
            .peakBytes = optionalNumber(json, "memory_bytes"),
            .predictedBytes = optionalNumber(json, "predicted_memory_bytes"),
            .unavailable = reasonsIn(json),
            .host = valueOr<std::string>(json, "host", localHost),
            .staleSince = optionalNumber(json, "stale_since"),
            .hasDiverged = valueOr(json, "diverged", false) && json.at("state") == "finished"};
}

} // namespace luthier
