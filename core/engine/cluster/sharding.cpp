#include "core/engine/cluster/sharding.h"

#include "core/engine/cluster/parallelism.h"
#include "core/engine/cluster/replication.h"
#include "core/engine/cluster/team.h"
#include "core/model/layout.h"
#include "core/model/modelfiles.h"
#include "core/model/safetensors.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/tensor.h>

namespace luthier {

namespace {

constexpr int64_t outsideLayers = -1;

/// It keeps its shape for autograd, and would poison any product that used it by mistake.
void hollowOut(const at::Tensor &value)
{
    value.set_data(value.new_full({}, NAN).expand(value.sizes()));
    value.mutable_grad().reset();
}

} // namespace

Sharding::Sharding(const Team &team, int64_t layers, at::ScalarType activations)
    : m_team(team)
    , m_layers(layers)
    , m_activations(activations)
{
}

at::Tensor Sharding::shareOf(int64_t member, const at::Tensor &tensor, int64_t dimension) const
{
    const int64_t rows = tensor.size(dimension);
    return tensor.slice(dimension, rows * member / m_team.size(), rows * (member + 1) / m_team.size());
}

void Sharding::take(const Parameter &parameter)
{
    if (parameter.value.dim() != 2) {
        m_own.push_back(m_vectors.emplace_back(parameter));
        return;
    }
    Parameter own{.storedTransposed = parameter.storedTransposed, .slices = parameter.slices};
    std::vector<at::Tensor> shares;
    for (int64_t first = 0; const auto &[name, rows] : parameter.parts) {
        shares.push_back(shareOf(m_team.rank(), parameter.value.detach().narrow(0, first, rows)));
        own.parts.push_back({name, shares.back().size(0)});
        m_cuts[name] = {parameter.storedTransposed ? 1 : 0, rows};
        first += rows;
    }
    own.value = at::cat(shares);
    m_matrices[layerOf(parameter)].push_back({parameter, own.value});
    m_own.push_back(std::move(own));
    hollowOut(parameter.value);
}

void Sharding::forEachShare(const Parameter &parameter, const at::Tensor &whole, const at::Tensor &own,
                            const std::function<void(int64_t, const at::Tensor &, const at::Tensor &)> &visit) const
{
    int64_t first = 0;
    int64_t ownFirst = 0;
    for (const Parameter::Part &part : parameter.parts) {
        for (int64_t member = 0; member < m_team.size(); ++member) {
            const at::Tensor share = shareOf(member, whole.narrow(0, first, part.rows));
            const int64_t rows = member == m_team.rank() ? share.size(0) : 0;
            if (share.numel() > 0)
                visit(member, share, rows > 0 ? own.narrow(0, ownFirst, rows) : at::Tensor());
            ownFirst += rows;
        }
        first += part.rows;
    }
}

void Sharding::gatherTables() const
{
    std::vector<Team::Pending> pending;
    for (const auto &[parameter, own] : m_matrices.at(outsideLayers)) {
        const at::Tensor whole = own.new_empty(parameter.value.sizes());
        forEachShare(parameter, whole, own, [&](int64_t member, const at::Tensor &share, const at::Tensor &held) {
            if (held.defined())
                share.copy_(held);
            pending.push_back(m_team.startBroadcast(member, share));
        });
        parameter.value.set_data(whole);
    }
    awaitAll(pending);
}

Team::Pending Sharding::startGather(int64_t layer) const
{
    // One message, in which every member's shares lie end to end, filled up to the same length.
    const std::vector<Matrix> &matrices = m_matrices.at(layer);
    std::vector<at::Tensor> own;
    int64_t length = 0;
    for (const Matrix &matrix : matrices) {
        own.push_back(matrix.own.detach().flatten());
        for (const Parameter::Part &part : matrix.whole.parts)
            length += (part.rows + m_team.size() - 1) / m_team.size() * matrix.own.size(1);
    }
    const at::Tensor sent = own[0].new_zeros({length}, m_activations); // a product would round them anyway
    for (int64_t first = 0; const at::Tensor &values : own)
        sent.narrow(0, std::exchange(first, first + values.numel()), values.numel()).copy_(values);
    const at::Tensor all = sent.new_empty({m_team.size(), length});
    return [this, &matrices, sent, all, await = m_team.startGather(all.flatten(), sent)] {
        await();
        std::vector<int64_t> used(m_team.size());
        for (const auto &[parameter, held] : matrices) {
            std::vector<at::Tensor> shares;
            forEachShare(parameter, parameter.value.detach(), held,
                         [&](int64_t member, const at::Tensor &share, const at::Tensor &) {
                             shares.push_back(all[member].narrow(0, used[member], share.numel()).view(share.sizes()));
                             used[member] += share.numel();
                         });
            parameter.value.set_data(at::cat(shares));
        }
    };
}

void Sharding::release(int64_t layer)
{
    for (const Matrix &matrix : m_matrices[layer])
        hollowOut(matrix.whole.value);
}

void Sharding::scatterGradients(int64_t layer)
{
    awaitAll(m_pending); // the last layer's, which travelled while this one was computed
    for (const auto &[parameter, own] : m_matrices[layer]) {
        const at::Tensor &computed = parameter.value.grad();
        const at::Tensor gradient = computed.defined() ? computed.contiguous() : own.new_zeros(parameter.value.sizes());
        forEachShare(parameter, gradient, own.grad(),
                     [&](int64_t member, const at::Tensor &share, const at::Tensor &held) {
                         m_pending.emplace_back([share, held, await = m_team.startSumAt(member, share)] {
                             await();
                             if (held.defined())
                                 held.add_(share);
                         });
                     });
    }
    release(layer);
}

void Sharding::advanceTo(int64_t stage)
{
    if (stage < m_stages)
        throw std::logic_error("a sharded model allows one pass a round");
    for (; m_stages <= stage; ++m_stages) {
        const int64_t layer = layerAt(m_stages);
        if (m_stages > m_layers)
            scatterGradients(layer + 1);
        else if (m_stages < m_layers && layer > 0)
            release(layer - 1);
        if (m_stages != m_layers) // where the pass turns, the layer is whole already
            std::exchange(m_nextLayer, {})();
        if (m_stages < lastStage() && m_stages + 1 != m_layers)
            m_nextLayer = startGather(layerAt(m_stages + 1));
        if (m_stages >= m_layers) { // in fp32, whatever the weights' type
            for (const auto &[parameter, own] : m_matrices[layer])
                parameter.value.mutable_grad() = own.new_zeros(parameter.value.sizes());
        }
    }
}

void Sharding::forwardReaches(int64_t layer)
{
    if (!m_isWhole)
        advanceTo(layer);
}

void Sharding::backwardReaches(int64_t layer)
{
    advanceTo(2 * m_layers - 1 - layer);
}

void Sharding::beginRound(bool)
{
    m_stages = 0;
    m_learns = at::GradMode::is_enabled();
    gatherTables();
    m_nextLayer = startGather(0);
}

void Sharding::endRound()
{
    // A member that had nothing to compute must still serve its rows, and add its zeros.
    if (m_stages <= lastStage())
        advanceTo(lastStage());
    for (const int64_t layer : {layerAt(lastStage()), outsideLayers})
        m_learns ? scatterGradients(layer) : release(layer);
    awaitAll(m_pending);
}

void Sharding::endPass()
{
    Replication(m_team, m_vectors).endPass();
}

at::Tensor Sharding::wholeNorms(const at::Tensor &own) const
{
    std::vector<double> counts;
    counts.reserve(m_own.size());
    for (const Parameter &parameter : m_own)
        counts.push_back(parameter.value.dim() == 2 || m_team.leads() ? 1 : 0);
    const at::Tensor squares = own.square().mul(at::tensor(counts).to(own.device()));
    m_team.startSum(squares)();
    return squares.sqrt();
}

void Sharding::withWholeModel(const std::function<void()> &work)
{
    gatherTables();
    for (int64_t layer = 0; layer < m_layers; ++layer)
        startGather(layer)();
    m_isWhole = true;
    work();
    m_isWhole = false;
    for (int64_t layer = outsideLayers; layer < m_layers; ++layer)
        release(layer);
}

std::optional<Sharding::Cut> Sharding::cutOf(const std::string &name) const
{
    const auto found = m_cuts.find(m_cuts.contains(name) ? name : name.substr(0, name.rfind('.')));
    return found == m_cuts.end() ? std::nullopt : std::optional(found->second);
}

at::Tensor Sharding::whole(const std::string &name, const at::Tensor &own) const
{
    const auto cut = cutOf(name);
    if (!cut)
        return own;
    const at::Tensor rows = own.transpose(0, cut->dimension);
    const at::Tensor all = rows.new_empty({cut->rows, rows.size(1)});
    shareOf(m_team.rank(), all).copy_(rows);
    for (int64_t member = 0; member < m_team.size(); ++member) {
        if (const at::Tensor share = shareOf(member, all); share.numel() > 0)
            m_team.startBroadcast(member, share)();
    }
    return all.transpose(0, cut->dimension);
}

void Sharding::save(const fs::path &file, const NamedTensors &own) const
{
    std::vector<TensorSpec> specs;
    for (const auto &[name, tensor] : own) {
        specs.push_back({name, tensor.sizes().vec(), "F32"});
        if (const auto cut = cutOf(name))
            specs.back().shape[cut->dimension] = cut->rows;
    }
    at::Tensor current;
    const auto assemble = [&](size_t index) {
        current = whole(own[index].first, own[index].second).cpu().contiguous();
        return bytesOf(current);
    };
    if (m_team.leads())
        return writeSafetensors(file, specs, assemble);
    for (size_t index = 0; index < own.size(); ++index)
        assemble(index);
}

void Sharding::load(const fs::path &file, const NamedTensors &own) const
{
    const SafetensorsFile stored(file);
    for (const auto &[name, tensor] : own) {
        const auto cut = cutOf(name);
        TensorSpec spec{name, tensor.sizes().vec(), "F32"};
        if (cut)
            spec.shape[cut->dimension] = cut->rows;
        const auto found = stored.tensors().find(name);
        checkTensor(found == stored.tensors().end() ? nullptr : &found->second, spec, file);
        const at::Tensor whole = at::empty(spec.shape, at::kFloat);
        copyStored(found->second, whole);
        tensor.copy_(cut ? shareOf(m_team.rank(), whole, cut->dimension) : whole);
    }
}

} // namespace luthier
