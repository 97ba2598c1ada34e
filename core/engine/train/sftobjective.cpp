#include "core/engine/train/sftobjective.h"

namespace luthier {

SftObjective::SftObjective(const Decoder &decoder, const Adapter *adapter, int64_t microBatchTokens,
                           double balanceWeight)
    : m_decoder(decoder)
    , m_adapter(adapter)
    , m_microBatchTokens(microBatchTokens)
    , m_balanceWeight(balanceWeight)
{
}

StepWork SftObjective::split(std::vector<Example> examples, std::optional<Random> random) const
{
    StepWork work;
    std::vector<int64_t> lengths;
    int64_t trainedTokens = 0;
    for (const Example &example : examples) {
        work.tokens += lengths.emplace_back(std::ssize(example.ids));
        trainedTokens += example.trainedCount();
    }
    for (const std::vector<size_t> &group : packByLength(lengths, m_microBatchTokens)) {
        Part part{.tokenWeight = 1 / static_cast<double>(trainedTokens),
                  .balanceWeight = random ? m_balanceWeight / static_cast<double>(examples.size()) : 0};
        for (const size_t index : group) {
            part.examples.push_back(std::move(examples[index]));
            part.dropoutKeys.push_back(random ? std::optional(random->derive(index).next()) : std::nullopt);
        }
        work.parts.emplace_back([this, part = std::move(part)] { return lossOf(part); });
    }
    return work;
}

at::Tensor SftObjective::lossOf(const Part &part) const
{
    std::vector<Sequence> sequences;
    std::vector<int64_t> rows; // each predicts the trained token after it
    std::vector<int64_t> targets;
    int64_t start = 0;
    for (const Example &example : part.examples) {
        sequences.push_back(
            {.ids = example.ids, .adapter = m_adapter, .dropoutKey = part.dropoutKeys[sequences.size()]});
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
    const at::Tensor loss =
        m_decoder.logProbabilities(hidden.index_select(0, indexTensor(rows, device)), indexTensor(targets, device))
            .sum()
            .mul(-part.tokenWeight);
    return routings.empty() ? loss : loss.add(balanceLosses(routings, batch).sum(), part.balanceWeight);
}

} // namespace luthier
