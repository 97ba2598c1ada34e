#include "core/engine/train/untrainedtokens.h"

#include "core/engine/nn/parameter.h"

#include <ATen/ops/empty.h>
#include <set>

namespace luthier {

namespace {

at::Tensor rowsOf(StoredTensor table, int64_t first, int64_t count)
{
    const size_t rowBytes = table.bytes.size() / table.shape[0];
    table.bytes = table.bytes.substr(first * rowBytes, count * rowBytes);
    table.shape[0] = count;
    at::Tensor rows = at::empty(table.shape, at::kFloat);
    copyStored(table, rows);
    return rows;
}

/// Those of the run's first examples, which are a fair sample unless the data is not shuffled.
std::set<TokenId> addedTokensIn(const Plan &plan)
{
    constexpr size_t sampledTokens = 300'000;
    Sampler sampler = makeSampler(plan);
    std::set<TokenId> used;
    size_t tokens = 0;
    for (int64_t position = 0; position < sampler.epochSize() && tokens < sampledTokens; ++position) {
        const Example example = plan.data.example(sampler.batchAt(position, 1)[0]);
        used.insert(example.ids.begin(), example.ids.end());
        used.insert(example.rejectedIds.begin(), example.rejectedIds.end());
        tokens += example.ids.size() + example.rejectedIds.size();
    }
    std::erase_if(used, [&](TokenId id) { return !plan.model.format->tokenizer().addedToken(id); });
    return used;
}

/// Their embedding is all but zero, or the same as another's.
std::vector<int64_t> untrainedAmong(const std::set<TokenId> &ids, const ModelFiles &files)
{
    const StoredTensor &table = files.tensor(embeddingName(files.config()));
    const int64_t size = table.shape[0];
    const auto usualNorm =
        rowsOf(table, size / 8, std::min<int64_t>(size / 2, 1024)).norm(2, {1}).median().item<double>();
    std::vector<int64_t> untrained;
    for (const TokenId id : ids) {
        // Tokens that no text ever held stay as alike as they began, and are numbered side by side.
        const int64_t first = std::max(0, id - 16);
        const at::Tensor near = rowsOf(table, first, std::min<int64_t>(size - first, 33));
        const at::Tensor own = near[id - first];
        const auto norm = own.norm().item<double>();
        if (norm < usualNorm / 1000 || near.sub(own).norm(2, {1}).lt(norm / 100).sum().item<int64_t>() > 1)
            untrained.push_back(id);
    }
    return untrained;
}

} // namespace

void coverUntrainedTokens(StartingModel &start, const Plan &plan, const std::optional<fs::path> &checkpoint,
                          RunWriter &run)
{
    if (!start.files || !start.trainedAdapter)
        return;
    AdapterConfig &adapter = start.trainedAdapter->config;
    const std::optional<fs::path> &earlier = checkpoint ? checkpoint : start.adapter;
    if (earlier)
        adapter.tokenRows = readAdapterConfig(*earlier).tokenRows;
    if ((adapter.ownsEmbedding && adapter.ownsHead) || !settings::hasPrompts(plan.recipe))
        return;

    std::vector<int64_t> tokens = untrainedAmong(addedTokensIn(plan), *start.files);
    std::erase_if(tokens, [&](int64_t token) { return std::ranges::count(adapter.tokenRows.ofEmbedding, token) > 0; });
    if (tokens.empty())
        return;
    std::vector<std::string> spellings;
    spellings.reserve(tokens.size());
    for (const int64_t token : tokens)
        spellings.push_back(plan.model.format->tokenizer().vocabulary().spellings[token]);
    if (earlier || adapter.ownsEmbedding || adapter.ownsHead)
        return run.warn(
            tr("The model has never learnt the tokens %1, and LoRA cannot reach them, so it may never end a "
               "reply. Set adapter.also_train to both, or start from the instruct model.",
               join(spellings, ", ")));
    adapter.tokenRows = {tokens, start.config.tiedHead ? std::vector<int64_t>() : tokens};
    run.log(
        tr("The model has never learnt the tokens %1, so their rows of the embeddings and the head are trained too.",
           join(spellings, ", ")));
}

} // namespace luthier
