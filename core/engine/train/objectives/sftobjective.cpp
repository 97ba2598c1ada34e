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
    const int64_t common = commonStart(examples);
    const bool shares = balanceWeight == 0 && sharingPays(common * (std::ssize(examples) - 1));
    const auto dropoutKey = random ? std::optional(random->next()) : std::nullopt;
    for (const std::vector<size_t> &group : packByLength(lengths, partTokens, team().size(), shares ? common : 0)) {
        Part part{.dropoutKey = dropoutKey,
                  .sharesStarts = shares,
                  .tokenWeight = 1 / static_cast<double>(std::max<int64_t>(1, trainedTokens)),
                  .balanceWeight = balanceWeight};
        for (const size_t index : group)
            part.examples.push_back(std::move(examples[index]));
        work.parts.emplace_back([this, part = std::move(part)] { return lossOf(part); });
    }
    return work;
}

bool SftObjective::sharingPays(int64_t spared) const
{
    // A GPU gathers each row's keys in every layer, and its launches for that take as long as so many FLOPs.
    constexpr double gatheringFlops = 2e10;
    const ModelConfig &config = m_decoder.config();
    const double flopsOfLayer = FlopCounter(config).layers(1) / static_cast<double>(config.layers.size());
    return config.startsAreShareable()
           && (m_decoder.compute().device.is_cpu() || flopsOfLayer * static_cast<double>(spared) > gatheringFlops);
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
    return scoresOf({passages, part.sharesStarts, outputsOf(m_decoder, passages, part.sharesStarts), targets})
        .sum()
        .mul(-part.tokenWeight);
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
    const at::Tensor loss = scoresOf({passages, false, hidden, targets}).sum().mul(-part.tokenWeight);
    return loss.add(balanceLosses(routings, batch).sum(), part.balanceWeight);
}

} // namespace luthier
