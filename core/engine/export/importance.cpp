#include "core/engine/export/importance.h"

#include "core/engine/load/loadedmodel.h"
#include "core/engine/nn/inputwatch.h"
#include "core/tasks/export/modelcard.h"
#include "core/tasks/models/relocation.h"
#include "core/tasks/plan/inspection.h"

namespace luthier {
namespace {

constexpr size_t calibrationTokens = 8192;
constexpr size_t tokensInPass = 2048;

std::vector<TokenIds> sampleOfRun(const RunFolder &run, const Watcher &watcher)
{
    HubClient hub({.stopRequested = watcher.stopRequested});
    const DataPlan data = inspectData(recipeOf(run), {}, hub).data;
    std::vector<RowRef> rows;
    for (uint32_t dataset = 0; dataset < data.trainRows.size(); ++dataset) {
        for (const uint32_t row : data.trainRows[dataset])
            rows.push_back({dataset, row});
    }
    Random(0).shuffle(rows);
    std::vector<TokenIds> sample;
    for (size_t tokens = 0; tokens < calibrationTokens && sample.size() < rows.size(); tokens += sample.back().size()) {
        TokenIds &ids = sample.emplace_back(data.example(rows[sample.size()]).ids);
        ids.resize(std::min(ids.size(), tokensInPass));
    }
    return sample;
}

} // namespace

Importance measureImportance(const ModelLocation &location, const Watcher &watcher)
{
    const std::optional<Origin> origin = originOf(location);
    if (!origin)
        return {};
    watcher.report(0, tr("Measuring which weights matter for the run's data"));
    std::vector<TokenIds> sample;
    try {
        sample = sampleOfRun(origin->run, watcher);
    } catch (const Error &error) {
        watcher.tell(
            tr("The run's data cannot be read, so all weights are rounded with equal care: %1", error.message()));
        return {};
    }

    const LoadedModel model(location, fastestCompute("auto"), watcher.stopRequested, LoadedModel::Use::Once);
    Importance sums;
    const at::NoGradGuard noGradients;
    const InputWatch watch([&](const std::vector<LinearModule> &modules, const at::Tensor &x) {
        throwIfStopped(watcher.stopRequested);
        const at::Tensor squares = x.to(at::kFloat).square().sum(0).cpu();
        for (const LinearModule &module : modules) {
            at::Tensor &sum = sums[module.name + ".weight"];
            sum = sum.defined() ? sum.add(squares) : squares;
        }
    });
    std::vector<Sequence> pass;
    for (size_t tokens = 0; const TokenIds &ids : sample) {
        pass.push_back({.ids = ids, .adapter = model.policy().adapter});
        tokens += ids.size();
        if (tokens < tokensInPass && &ids != &sample.back())
            continue;
        model.decoder().forward(Batch(pass, model.decoder().compute().device));
        pass.clear();
        tokens = 0;
    }
    // An input that the sample never used may still matter elsewhere.
    constexpr double leastShare = 0.01;
    for (auto &[name, sum] : sums)
        sum = sum.div(sum.mean()).add(leastShare);
    std::erase_if(sums, [](const auto &entry) { return !entry.second.isfinite().all().template item<bool>(); });
    return sums;
}

} // namespace luthier
