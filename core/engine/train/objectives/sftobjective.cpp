#include "core/engine/train/objectives/sftobjective.h"

#include "core/data/microbatches.h"

namespace luthier {

SftObjective::SftObjective(const ObjectiveInputs &inputs)
    : Objective(inputs.team)
    , m_decoder(*inputs.policy.decoder)
    , m_adapter(inputs.policy.adapter)
    , m_balanceWeight(inputs.recipe[settings::balanceLoss])
{
}

StepWork SftObjective::split(std::vector<Example> examples, std::optional<Random> random, int64_t partTokens)
{
    StepWork work;
    std::vector<int64_t> lengths;
    int64_t trainedTokens = 0;
    size_t sequences = 0;
    for (const Example &example : examples) {
        work.tokens += lengths.emplace_back(std::ssize(example.ids));
        trainedTokens += example.trainedCount();
        sequences += 1 + example.documentStarts.size();
    }
    for (const std::vector<size_t> &group : packByLength(lengths, partTokens, team().size())) {
        Part part{.tokenWeight = 1 / static_cast<double>(std::max<int64_t>(1, trainedTokens)),
                  .balanceWeight = random ? m_balanceWeight / static_cast<double>(sequences) : 0};
        for (const size_t index : group) {
            part.examples.push_back(std::move(examples[index]));
            part.dropoutKeys.push_back(random ? std::optional(random->derive(index).next()) : std::nullopt);
        }
        work.parts.emplace_back([this, part = std::move(part)] { return lossOf(part); });
    }
    return work;
}

at::Tensor SftObjective::scoresOf(const Trained &tokens) const
{
    return m_decoder.logProbabilities(tokens.hidden, indexTensor(tokens.ids, tokens.rows.device()), m_adapter);
}

at::Tensor SftObjective::lossOf(const Part &part) const
{
    std::vector<Sequence> sequences;
    std::vector<int64_t> rows; // each predicts the trained token after it
    std::vector<int64_t> targets;
    int64_t start = 0;
    for (size_t index = 0; index < part.examples.size(); ++index) {
        const Example &example = part.examples[index];
        std::vector<int64_t> ends = example.documentStarts;
        ends.push_back(std::ssize(example.ids));
        const std::optional<uint64_t> key = part.dropoutKeys[index];
        for (int64_t begin = 0; const int64_t end : ends) {
            sequences.push_back({.ids = std::span(example.ids).subspan(begin, end - begin),
                                 .adapter = m_adapter,
                                 .dropoutKey = key && begin > 0 ? Random(*key).derive(begin).next() : key,
                                 .images = example.images});
            begin = end;
        }
        for (int64_t i = 1; i < std::ssize(example.ids); ++i) {
            if (example.trained[i] != 0) {
                rows.push_back(start + i - 1);
                targets.push_back(example.ids[i]);
            }
        }
        start += std::ssize(example.ids);
    }

    const at::Device device = m_decoder.compute().device;
    const Batch batch(sequences, device);
    std::vector<Routing> routings;
    const at::Tensor hidden = m_decoder.forward(batch, part.balanceWeight > 0 ? &routings : nullptr);
    const at::Tensor places = indexTensor(rows, device);
    const at::Tensor loss =
        scoresOf({batch, places, hidden.index_select(0, places), targets}).sum().mul(-part.tokenWeight);
    return routings.empty() ? loss : loss.add(balanceLosses(routings, batch).sum(), part.balanceWeight);
}

} // namespace luthier
