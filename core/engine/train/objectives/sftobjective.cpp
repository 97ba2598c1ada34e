#include "core/engine/train/objectives/sftobjective.h"

#include "core/data/microbatches.h"

namespace luthier {

SftObjective::SftObjective(const ObjectiveInputs &inputs)
    : Objective(inputs.team)
    , m_decoder(*inputs.policy.decoder)
    , m_adapter(inputs.policy.adapter)
    , m_balanceWeight(m_decoder.config().experts() ? inputs.recipe[settings::balanceLoss] : 0)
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
    const double balanceWeight = random ? m_balanceWeight / static_cast<double>(sequences) : 0;
    const int64_t common = balanceWeight == 0 && m_decoder.config().startsAreShareable() ? commonStart(examples) : 0;
    const auto dropoutKey = random ? std::optional(random->next()) : std::nullopt;
    for (const std::vector<size_t> &group : packByLength(lengths, partTokens, team().size(), common)) {
        Part part{.dropoutKey = dropoutKey,
                  .tokenWeight = 1 / static_cast<double>(std::max<int64_t>(1, trainedTokens)),
                  .balanceWeight = balanceWeight};
        for (const size_t index : group)
            part.examples.push_back(std::move(examples[index]));
        work.parts.emplace_back([this, part = std::move(part)] { return lossOf(part); });
    }
    return work;
}

at::Tensor SftObjective::scoresOf(const Trained &tokens) const
{
    return m_decoder.logProbabilities(tokens.hidden, indexTensor(tokens.ids, tokens.hidden.device()), m_adapter);
}

at::Tensor SftObjective::lossOf(const Part &part) const
{
    std::vector<Passage> passages;
    std::vector<int64_t> targets;
    for (const Example &example : part.examples) {
        std::vector<int64_t> ends = example.documentStarts;
        ends.push_back(std::ssize(example.ids));
        for (int64_t begin = 0; const int64_t end : ends) {
            passages.push_back({{.ids = std::span(example.ids).subspan(begin, end - begin),
                                 .adapter = m_adapter,
                                 .dropoutKey = part.dropoutKey,
                                 .images = example.images}});
            for (int64_t i = begin + 1; i <= end && i < std::ssize(example.ids); ++i) {
                if (example.trained[i] != 0) {
                    passages.back().positions.push_back(i - 1 - begin);
                    targets.push_back(example.ids[i]);
                }
            }
            begin = end;
        }
    }
    if (part.balanceWeight > 0)
        return balancedLossOf(part, passages, targets);
    return scoresOf({passages, outputsOf(m_decoder, passages), targets}).sum().mul(-part.tokenWeight);
}

at::Tensor SftObjective::balancedLossOf(const Part &part, const std::vector<Passage> &passages,
                                        const std::vector<int64_t> &targets) const
{
    std::vector<Sequence> sequences;
    std::vector<int64_t> rows;
    for (int64_t start = 0; const auto &[sequence, positions] : passages) {
        sequences.push_back(sequence);
        for (const int64_t position : positions)
            rows.push_back(start + position);
        start += std::ssize(sequence.ids);
    }
    const at::Device device = m_decoder.compute().device;
    const Batch batch(sequences, device);
    std::vector<Routing> routings;
    const at::Tensor hidden = m_decoder.forward(batch, &routings).index_select(0, indexTensor(rows, device));
    const at::Tensor loss = scoresOf({passages, hidden, targets}).sum().mul(-part.tokenWeight);
    return loss.add(balanceLosses(routings, batch).sum(), part.balanceWeight);
}

} // namespace luthier
