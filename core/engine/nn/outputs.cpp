#include "core/engine/nn/outputs.h"

#include "core/base/starttree.h"

namespace luthier {

at::Tensor outputsOf(const Decoder &decoder, const std::vector<Passage> &passages, bool shares)
{
    const at::Device device = decoder.compute().device;
    std::vector<const Passage *> needed;
    std::vector<TextView> texts;
    for (const Passage &passage : passages) {
        if (passage.positions.empty())
            continue;
        needed.push_back(&passage);
        int64_t end = passage.positions.back() + 1;
        for (const ImageRun &run : passage.sequence.images)
            end = run.start < end ? std::max(end, run.end()) : end;
        texts.push_back({passage.sequence.ids.first(end), passage.sequence.images});
    }
    if (needed.empty()) // the other members of a team still count on a pass
        return decoder.forwardTo(Batch({passages.at(0).sequence}, device), {});

    const StartTree tree(texts, shares && decoder.config().startsAreShareable());

    std::vector<Sequence> sequences;
    for (const StartTree::Branch &branch : tree.branches()) {
        Sequence &own = sequences.emplace_back(needed[branch.text]->sequence);
        own.finalLength = std::ssize(own.ids);
        own.ids = own.ids.subspan(branch.first, branch.end - branch.first);
        own.prefix = branch.parent;
    }
    std::vector<int64_t> rows;
    for (size_t text = 0; text < needed.size(); ++text) {
        for (const int64_t position : needed[text]->positions)
            rows.push_back(tree.rowOf(text, position));
    }
    return decoder.forwardTo(Batch(sequences, device), rows);
}

} // namespace luthier
