#pragma once

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/seat.h"

#include <ATen/core/Tensor.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace luthier {

/// Another worker has died, or can no longer be reached.
class TeamBroken : public Error
{
public:
    explicit TeamBroken(std::string_view cause);
};

/// The processes that train one run, over LibTorch's c10d. All members must make the same calls in the same order.
/// A team of one opens no socket, and its calls cost nothing.
class Team
{
public:
    /// Waits for an exchange to end.
    using Pending = std::function<void()>;

    Team();
    /// Returns once all have come, and have proved the secret in runSecretVariable.
    Team(const Seat &seat, const StopCheck &stopRequested);
    ~Team();

    const Seat &seat() const { return m_seat; }
    int64_t rank() const { return m_seat.rank(); }
    int64_t size() const { return m_seat.size(); }
    bool leads() const { return rank() == 0; }

    /// Has tensors on a GPU go through NCCL, if every member can. Returns whether they will.
    bool tryNccl();

    /// Everyone's value, by rank. It waits for as long as another may take to download or save a model.
    std::vector<Json> gather(const Json &own) const;
    /// Only the leader calls `decide`; all get its answer.
    Json follow(const std::function<Json()> &decide) const;
    bool any(bool own) const;

    /// These work in place, on contiguous tensors.
    [[nodiscard]] Pending startSum(const at::Tensor &tensor) const;
    /// Only the tensor of `owner` means anything afterwards.
    [[nodiscard]] Pending startSumAt(int64_t owner, const at::Tensor &tensor) const;
    [[nodiscard]] Pending startBroadcast(int64_t owner, const at::Tensor &tensor) const;
    /// Fills `all` with every member's `own`, by rank. Both are flat.
    [[nodiscard]] Pending startGather(const at::Tensor &all, const at::Tensor &own) const;
    std::vector<double> sum(const std::vector<double> &own) const;

    /// Leaves word of why this member gives up, and finds such word from another.
    void confess(const std::string &message) const;
    std::optional<std::string> findConfession() const;

private:
    struct Links;

    Seat m_seat;
    std::unique_ptr<Links> m_links;
};

/// Waits for each, and empties the list.
void awaitAll(std::vector<Team::Pending> &pending);

} // namespace luthier
