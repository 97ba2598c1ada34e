#include "core/tasks/plan/untrainedtokens.h"

#include <cmath>
#include <numeric>
#include <set>

namespace luthier {

namespace {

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
        for (const ImageRun &run : example.images) // whose embedding is never read
            used.erase(example.ids[run.start]);
        tokens += example.ids.size() + example.rejectedIds.size();
    }
    std::erase_if(used, [&](TokenId id) { return !plan.model.format->tokenizer().addedToken(id); });
    return used;
}

double distanceBetween(const std::vector<float> &one, const std::vector<float> &other)
{
    return std::sqrt(std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0, std::plus(),
                                           [](double a, double b) { return (a - b) * (a - b); }));
}

double normOf(const std::vector<float> &row)
{
    return std::sqrt(std::inner_product(row.begin(), row.end(), row.begin(), 0.0));
}

double usualNormOf(const StoredTensor &table)
{
    const int64_t size = table.shape[0];
    std::vector<double> norms(std::clamp<int64_t>(size / 2, 1, 1024));
    std::ranges::generate(norms, [&, row = size / 8]() mutable { return normOf(table.row(row++)); });
    std::ranges::sort(norms);
    return norms[(norms.size() - 1) / 2];
}

/// Tokens that no text ever held stay as alike as they began, and are numbered side by side.
bool hasTwin(const StoredTensor &table, int64_t token)
{
    const std::vector<float> own = table.row(token);
    const int64_t first = std::max<int64_t>(0, token - 16);
    for (int64_t other = first; other < std::min(first + 33, table.shape[0]); ++other) {
        if (other != token && distanceBetween(own, table.row(other)) < normOf(own) / 100)
            return true;
    }
    return false;
}

} // namespace

std::vector<int64_t> untrainedTokens(const Plan &plan, const ModelFiles &files)
{
    if (!settings::hasPrompts(plan.recipe))
        return {};
    const StoredTensor &table = files.tensor(embeddingName(files.config())).stored;
    const double usualNorm = usualNormOf(table);
    std::vector<int64_t> untrained;
    for (const TokenId id : addedTokensIn(plan)) {
        if (normOf(table.row(id)) < usualNorm / 1000 || hasTwin(table, id))
            untrained.push_back(id);
    }
    table.release();
    return untrained;
}

std::string spellTokens(const Plan &plan, const std::vector<int64_t> &tokens)
{
    std::vector<std::string> spellings;
    spellings.reserve(tokens.size());
    for (const int64_t token : tokens)
        spellings.push_back(plan.model.format->tokenizer().vocabulary().spellings[token]);
    return join(spellings, ", ");
}

} // namespace luthier
