#include "core/engine/cluster/replication.h"

#include "core/engine/cluster/parallelism.h"
#include "core/engine/cluster/team.h"

#include <ATen/ops/cat.h>

#include <algorithm>
#include <utility>

namespace luthier {

Replication::Replication(const Team &team, std::vector<Parameter> parameters)
    : m_team(team)
    , m_parameters(std::move(parameters))
{
    for (size_t index = 0; team.size() > 1 && index < m_parameters.size(); ++index)
        m_byLayer[layerOf(m_parameters[index])].push_back(m_parameters[index].value);
}

void Replication::backwardReaches(int64_t layer)
{
    if (m_isLastRound)
        sumAbove(layer);
}

void Replication::sumAbove(int64_t layer)
{
    constexpr int64_t worthItsOwnMessage = 1 << 18;
    for (const auto &[index, values] : m_byLayer) {
        if (index <= layer || index > m_summedAbove)
            continue;
        std::vector<at::Tensor> small;
        for (const at::Tensor &value : values) {
            if (value.numel() >= worthItsOwnMessage)
                m_pending.push_back(m_team.startSum(value.grad()));
            else
                small.push_back(value.grad().view(-1));
        }
        if (small.empty())
            continue;
        const at::Tensor joined = at::cat(small);
        m_pending.emplace_back([small, joined, await = m_team.startSum(joined)] {
            await();
            for (int64_t start = 0; const at::Tensor &gradient : small)
                gradient.copy_(joined.narrow(0, std::exchange(start, start + gradient.numel()), gradient.numel()));
        });
    }
    m_summedAbove = std::min(m_summedAbove, layer);
}

void Replication::endPass()
{
    sumAbove(INT64_MIN);
    awaitAll(m_pending);
    m_summedAbove = INT64_MAX;
}

void Replication::save(const fs::path &file, const NamedTensors &own) const
{
    if (m_team.leads())
        saveTensors(file, own);
}

} // namespace luthier
