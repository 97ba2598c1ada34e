#pragma once

#include "core/base/file.h"
#include "core/engine/cluster/parallelism.h"
#include "core/engine/cluster/team.h"
#include "core/engine/nn/parameter.h"

#include <map>
#include <vector>

namespace luthier {

/// Each member holds all parameters. A layer's gradients are summed while the last backward pass goes on below it.
class Replication : public Parallelism
{
public:
    Replication(const Team &team, std::vector<Parameter> parameters);

    const std::vector<Parameter> &ownParameters() const override { return m_parameters; }
    void forwardReaches(int64_t) override {}
    void backwardReaches(int64_t layer) override;
    void beginRound(bool isLast) override { m_isLastRound = isLast; }
    void endRound() override { m_isLastRound = false; }
    void endPass() override;
    void save(const fs::path &file, const NamedTensors &own) const override;
    void load(const fs::path &file, const NamedTensors &own) const override { loadTensors(file, own); }

private:
    void sumAbove(int64_t layer);

    const Team &m_team;
    std::vector<Parameter> m_parameters;
    std::map<int64_t, std::vector<at::Tensor>, std::greater<>> m_byLayer;
    int64_t m_summedAbove = INT64_MAX;
    bool m_isLastRound = false;
    std::vector<Team::Pending> m_pending;
};

} // namespace luthier
