#include "core/engine/export/comparison.h"

#include "core/engine/nn/decoder.h"

namespace luthier {

at::Tensor probeLogits(const Policy &policy, const ChatFormat &format)
{
    const Decoder &decoder = *policy.decoder;
    Conversation chat = Conversation::asking("A baker has 48 rolls and sells a third of them. How many are left?");
    chat.messages.push_back(
        {{"role", "assistant"}, {"content", "A third of 48 is 16, so 48 - 16 = 32 rolls are left."}});
    std::vector<TokenIds> texts{
        format.tokenizer().encode(format.render(chat, false)),
        format.rawIds("The top of a violin is carved from spruce, which is light and stiff. Its back and sides are "
                      "usually maple. A small post inside carries the sound from one to the other."),
        format.rawIds(
            "def mean(values):\n    if not values:\n        return 0.0\n    return sum(values) / len(values)\n")};
    std::vector<Sequence> sequences;
    for (TokenIds &ids : texts) {
        ids.resize(std::min({std::ssize(ids), decoder.config().maxPositions, int64_t{192}}));
        sequences.push_back({.ids = ids, .adapter = policy.adapter});
    }
    const at::NoGradGuard noGradients;
    return decoder.logits(decoder.forward(Batch(sequences, decoder.compute().device)), policy.adapter).cpu();
}

Divergence compareLogits(const at::Tensor &expected, const at::Tensor &actual)
{
    const at::Tensor truth = expected.log_softmax(1, at::kDouble);
    const auto kl = truth.sub(actual.log_softmax(1, at::kDouble)).mul_(truth.exp()).sum(1).mean().item<double>();
    return {kl < 0 ? 0 : kl, expected.sub(actual).abs().max().item<double>(),
            expected.argmax(1).eq(actual.argmax(1)).mean(at::kDouble).item<double>()};
}

} // namespace luthier
