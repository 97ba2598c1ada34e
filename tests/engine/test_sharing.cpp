// The work that is left out, because it is shared or not needed, changes no number.

#include "core/base/starttree.h"
#include "core/engine/nn/outputs.h"
#include "tests/engine/tinydecoders.h"

using namespace luthier;

namespace {

/// Made of few pieces, so that many start alike, some are equal, and some are the starts of others.
std::vector<TokenIds> similarTexts(Random &random, size_t count)
{
    std::vector<TokenIds> texts(count);
    for (TokenIds &text : texts) {
        for (uint64_t place = 0, pieces = 1 + random.below(4); place < pieces; ++place) {
            const TokenIds piece = someIds(place % 2 == 0 ? 9 : 2, 10 * place + random.below(2));
            text.insert(text.end(), piece.begin(), piece.end());
        }
    }
    return texts;
}

void aTreeSpellsEachTextOnce()
{
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const std::vector<TokenIds> texts = similarTexts(random, 1 + random.below(9));
        std::vector<TextView> views;
        std::ranges::transform(texts, std::back_inserter(views), [](const TokenIds &ids) { return TextView{ids}; });
        const StartTree tree(views);
        std::vector<TokenIds> spelt; // for each row, all that it sees
        for (const StartTree::Branch &branch : tree.branches()) {
            check::that(branch.firstRow == std::ssize(spelt) && branch.end > branch.first, "branches lie end to end");
            TokenIds seen;
            if (branch.parent) {
                const StartTree::Branch &parent = tree.branches().at(*branch.parent);
                seen = spelt.at(parent.firstRow + parent.end - parent.first - 1);
            }
            for (int64_t position = branch.first; position < branch.end; ++position) {
                seen.push_back(texts[branch.text][position]);
                spelt.push_back(seen);
            }
        }
        for (size_t text = 0; text < texts.size(); ++text) {
            for (int64_t end = 1; end <= std::ssize(texts[text]); ++end)
                check::that(std::ranges::equal(spelt.at(tree.rowOf(text, end - 1)), std::span(texts[text]).first(end)),
                            "a row sees its own text");
        }
        const int64_t apart = StartTree(views, false).rows();
        check::that(tree.rows() <= apart - commonStart(views) * (std::ssize(texts) - 1), "a common start stands once");
    }
}

void sharedStartsGiveWhatEachTextGivesAlone()
{
    Random random(2);
    for (const char *config : configs) {
        for (const bool adapts : {false, true}) {
            const Decoder decoder =
                tinyDecoder(config, adapts ? Decoder::Weights::Frozen : Decoder::Weights::Trainable);
            const Adapter adapter = randomAdapter(decoder, 3, 0.3, 0.2);
            const std::vector<TokenIds> texts = similarTexts(random, 6);
            std::vector<Passage> passages;
            std::vector<at::Tensor> parts;
            for (const TokenIds &ids : texts) {
                Passage passage{{.ids = ids, .adapter = adapts ? &adapter : nullptr, .dropoutKey = 7}};
                for (int64_t position = 0; position < std::ssize(ids); ++position) {
                    if (random.below(3) == 0)
                        passage.positions.push_back(position);
                }
                parts.push_back(decoder.forward(Batch({passage.sequence}, check::device()))
                                    .index_select(0, indexTensor(passage.positions, check::device())));
                passages.push_back(std::move(passage));
            }
            const double flopsAlone = decoder.flopsDone();
            const at::Tensor together = outputsOf(decoder, passages);
            const at::Tensor alone = at::cat(parts);
            const auto &parameters = adapts ? adapter.parameters() : decoder.parameters();
            check::close(together, alone, config);
            check::close(gradientOf(together.sin(), parameters), gradientOf(alone.sin(), parameters), config);
            check::that(decoder.flopsDone() - flopsAlone
                            < (decoder.config().startsAreShareable() ? 0.75 : 1) * flopsAlone,
                        "it is less work");
        }
    }
}

void dropoutDiffersOnceTextsDo()
{
    const Decoder decoder = tinyDecoder(configs[0]);
    const Adapter adapter = randomAdapter(decoder, 3, 0.3, 0.2);
    const TokenIds one{1, 2, 3, 3};
    const TokenIds other{1, 2, 4, 3};
    const Batch batch({{.ids = one, .adapter = &adapter, .dropoutKey = 1},
                       {.ids = other, .adapter = &adapter, .dropoutKey = 1},
                       {.ids = one, .adapter = &adapter, .dropoutKey = 2}},
                      check::device());
    const at::Tensor keys = batch.dropout().rowKeys.cpu();
    check::that(keys.slice(0, 0, 2).equal(keys.slice(0, 4, 6)), "a common start has one mask");
    check::that(std::get<0>(at::_unique(keys)).numel() == 10, "every other token has its own");
}

void dorasLengthsAreThoseOfTheMergedMatrix()
{
    const Decoder decoder = tinyDecoder(configs[0]);
    const std::vector<LinearModule> modules = allLinearModules(decoder.config());
    Adapter adapter({.rank = 3, .alpha = 5, .decomposed = true}, decoder, modules, Random(0));
    for (const Parameter &parameter : adapter.parameters())
        parameter.value.copy_(at::empty(parameter.value.sizes()).normal_(0, 0.3));
    adapter.refresh();
    for (const LinearModule &module : modules) {
        const LoraPair &pair = *adapter.find(module.name);
        check::close(pair.norm,
                     decoder.matrix(module.name + ".weight").addmm(pair.b, pair.a, 1, pair.scale).norm(2, {1}),
                     module.name);
    }
}

} // namespace

int main()
{
    return check::run({aTreeSpellsEachTextOnce, sharedStartsGiveWhatEachTextGivesAlone, dropoutDiffersOnceTextsDo,
                       dorasLengthsAreThoseOfTheMergedMatrix});
}
