#include "core/engine/train/teamstart.h"

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/json.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/runs/checkpoints.h"

#include <ATen/ops/from_blob.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace luthier {

namespace {

/// The leader reads `source`; a member with a `target` writes it.
void passFile(const Team &team, const fs::path &source, const fs::path &target)
{
    std::optional<File> file;
    if (team.leads() || !target.empty())
        file.emplace(team.leads() ? source : target, team.leads() ? File::Mode::Read : File::Mode::Replace);
    const uint64_t size = team.follow([&] { return file->size(); });
    for (uint64_t offset = 0; offset < size; offset += 64 * mebibyte) {
        const size_t length = std::min(64 * mebibyte, size - offset);
        std::string block = team.leads() ? file->readAt(offset, length) : std::string(length, '\0');
        team.startBroadcast(0, at::from_blob(block.data(), {std::ssize(block)}, at::kByte))();
        if (!target.empty())
            file->write(block);
    }
    if (!target.empty())
        file->sync();
}

} // namespace

int64_t shareNewestCheckpoint(const Team &team, const RunFolder &run, const NoticeSink &notice)
{
    const int64_t step = team.follow([&] { return findResumeStep(run, notice); });
    if (step == 0 || team.seat().nodes == 1)
        return step;
    const fs::path checkpoint = run.checkpoint(step);
    const auto readManifest = [&] { return readFile(checkpoint / manifestFile, 16 * mebibyte); };
    const std::string manifest = team.follow(readManifest);
    const bool lacks =
        !team.leads() && team.seat().place == 0 && (findDamage(checkpoint) || readManifest() != manifest);
    if (!team.any(lacks))
        return step;
    if (lacks) {
        if (run.status().attempt == 0) // no leader has written here, so these are copies from earlier restarts
            fs::remove_all(run.checkpointsFolder());
        adoptCheckpoint(run, step, manifest,
                        [&](const std::string &, const fs::path &target) { passFile(team, {}, target); });
    } else {
        for (const std::string &name : filesInManifest(manifest))
            passFile(team, checkpoint / name, {});
    }
    team.gather({});
    return step;
}

void requireSameSetUp(const Team &team, const TrainerState &state)
{
    const Json own{{"data", state.dataFingerprint},
                   {"model", state.modelFingerprint + state.weightsChecksum + state.encoderChecksum},
                   {"settings", state.settings},
                   {"version", version()}};
    const std::vector<Json> all = team.gather(own);
    for (size_t rank = 1; rank < all.size(); ++rank) {
        for (const auto &[key, value] : all[0].items()) {
            if (all[rank][key] != value)
                throw badInput(tr("Worker %1 differs from the first in its %2.", rank, key), {},
                               tr("Give every machine the same files, and set each up again."));
        }
    }
}

void takeTurns(const Team &team, const std::function<void()> &work)
{
    const int own = team.leads() ? 0 : team.seat().place == 0 ? 1 : 2;
    for (int turn = 0; turn < 3; ++turn) {
        if (turn == own)
            work();
        team.gather({});
    }
}

} // namespace luthier
