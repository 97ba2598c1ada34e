#include "core/engine/generate/generator.h"
#include "core/engine/optim/adamw.h"
#include "tests/engine/tinydecoders.h"

using namespace luthier;

namespace {

at::Tensor logProbabilities(const Decoder &decoder, const std::vector<Sequence> &sequences)
{
    const Batch batch(sequences, check::device());
    return decoder.logProbabilities(decoder.forward(batch), batch.ids(), sequences[0].adapter);
}

/// The second invariant.
void packedExamplesGiveWhatTheyGiveAlone()
{
    const std::array texts{someIds(13, 1), someIds(1, 2), someIds(7, 3)};
    for (const char *config : configs) {
        for (const double dropout : {-1.0, 0.0, 0.3}) { // below zero: no adapter, and every weight is trained
            const Decoder decoder =
                tinyDecoder(config, dropout < 0 ? Decoder::Weights::Trainable : Decoder::Weights::Frozen);
            const Adapter adapter = randomAdapter(decoder, 3, dropout, 0.2);
            std::vector<Sequence> sequences;
            std::vector<at::Tensor> parts;
            for (const TokenIds &ids : texts) {
                sequences.push_back(
                    {.ids = ids, .adapter = dropout < 0 ? nullptr : &adapter, .dropoutKey = ids.size()});
                parts.push_back(logProbabilities(decoder, {sequences.back()}));
            }
            const at::Tensor packed = logProbabilities(decoder, sequences);
            const auto &parameters = dropout < 0 ? decoder.parameters() : adapter.parameters();
            check::close(packed, at::cat(parts), config);
            check::close(gradientOf(packed, parameters), gradientOf(at::cat(parts), parameters), config);
        }
    }
}

void aSharedPrefixEqualsRepeatingIt()
{
    for (const char *config : configs) {
        const Decoder decoder = tinyDecoder(config, Decoder::Weights::Trainable);
        if (std::ranges::any_of(decoder.config().ropes, &Rope::longAfter))
            continue; // LongRoPE shares none
        const TokenIds whole = someIds(14, 1);
        const auto prefix = std::span(whole).first(9);
        const auto rest = std::span(whole).last(5);
        const at::Tensor shared =
            logProbabilities(decoder, {{.ids = prefix}, {.ids = rest, .prefix = 0}, {.ids = rest, .prefix = 0}})
                .slice(0, 9);
        const at::Tensor repeated = logProbabilities(decoder, {{.ids = whole}}).slice(0, 9).repeat({2});
        check::close(shared, repeated, config);
        check::close(gradientOf(shared, decoder.parameters()), gradientOf(repeated, decoder.parameters()), config);
    }
}

void batchedCachedDecodingEqualsRereadingEverything()
{
    for (const char *config : configs) {
        const Decoder decoder = tinyDecoder(config);
        const Adapter adapter = randomAdapter(decoder, 2, 0, 0.3);
        const std::array<const Adapter *, 2> adapters{nullptr, &adapter};
        std::array texts{someIds(3, 1), someIds(6, 2)};
        Generator generator(decoder);
        for (const int i : {0, 1})
            generator.add(i, {.prompt = texts[i], .adapter = adapters[i], .maxTokens = 45});
        while (!generator.isIdle()) {
            for (const GeneratedToken &token : generator.step()) {
                const Batch batch({{.ids = texts[token.request], .adapter = adapters[token.request]}}, check::device());
                check::that(decoder.logits(decoder.forward(batch), nullptr)[-1].argmax().item<int>() == token.id,
                            config);
                texts[token.request].push_back(token.id);
            }
        }
        check::that(texts[0].size() == 48 && texts[1].size() == 51, "each reply has its length");
    }
}

void siblingsGoOnFromTheirPromptsState()
{
    for (const char *config : std::span(configs).last(3)) {
        const Decoder decoder = tinyDecoder(config);
        const TokenIds prompt = someIds(7, 1);
        std::vector texts(3, prompt);
        Generator generator(decoder);
        generator.add(0, {.prompt = prompt,
                          .sampling = {.temperature = 1},
                          .maxTokens = 8,
                          .siblings = 2,
                          .wantsProbabilities = true});
        while (!generator.isIdle()) {
            for (const GeneratedToken &token : generator.step()) {
                const Batch batch({{.ids = texts[token.request]}}, check::device());
                const at::Tensor expected = decoder.logits(decoder.forward(batch), nullptr)[-1].softmax(0)[token.id];
                check::that(std::abs(*token.probability / expected.item<double>() - 1) < 1e-4, config);
                texts[token.request].push_back(token.id);
            }
        }
        check::that(texts[0] != texts[1] && texts[1] != texts[2], "the replies differ");
    }
}

void eachOfSeveralAdaptersGivesWhatItGivesAlone()
{
    const Decoder decoder = tinyDecoder(R"({"model_type": "llama", "attention_bias": true, )" SIZES);
    const Adapter plain = randomAdapter(decoder, 2, 0, 0.3);
    const std::vector<LinearModule> some = selectModules(decoder.config(), {"k_proj", "down_proj"});
    Adapter decomposed({.rank = 3, .alpha = 5, .decomposed = true}, decoder, some, Random(1));
    for (const Parameter &parameter : decomposed.parameters())
        parameter.value.add_(check::noise(parameter.value.sizes()), 0.3);
    decomposed.refresh();

    const at::NoGradGuard noGradients;
    const std::array texts{someIds(4, 1), someIds(1, 2), someIds(6, 3), someIds(2, 4), someIds(3, 5)};
    const std::array<const Adapter *, 5> adapters{&plain, &decomposed, &decomposed, nullptr, &plain};
    std::vector<Sequence> sequences;
    std::vector<at::Tensor> alone;
    for (size_t i = 0; i < texts.size(); ++i) {
        sequences.push_back({.ids = texts[i], .adapter = adapters[i]});
        alone.push_back(decoder.forward(Batch({sequences.back()}, check::device())));
    }
    check::close(decoder.forward(Batch(sequences, check::device())), at::cat(alone), "LoRA, DoRA and the base");
}

/// With a cache, its expanding matrix multiplies the queries and the results rather than the keys and the values.
void latentAttentionGivesTheSameThroughItsCache()
{
    const Decoder decoder = tinyDecoder(latentConfig);
    const Adapter plain = randomAdapter(decoder, 2, 0, 0.3);
    const std::vector<LinearModule> some = selectModules(decoder.config(), {"kv_b_proj"});
    Adapter decomposed({.rank = 3, .alpha = 5, .decomposed = true}, decoder, some, Random(1));
    for (const Parameter &parameter : decomposed.parameters())
        parameter.value.add_(check::noise(parameter.value.sizes()), 0.3);
    decomposed.refresh();

    const at::NoGradGuard noGradients;
    const TokenIds ids = someIds(9, 1);
    std::array<SequenceState, 3> states;
    const auto through = [&](int64_t first, int64_t count, bool isCached) {
        std::vector<Sequence> sequences;
        for (const Adapter *adapter : std::array<const Adapter *, 3>{&plain, nullptr, &decomposed})
            sequences.push_back(
                {std::span(ids).subspan(first, count), adapter, isCached ? &states[sequences.size()] : nullptr});
        return decoder.forward(Batch(sequences, check::device())).unflatten(0, {3, count});
    };
    check::close(at::cat({through(0, 5, true), through(5, 1, true), through(6, 3, true)}, 1), through(0, 9, false),
                 "LoRA, the base and DoRA");
}

void adaptersOfExpertsShareABatch()
{
    const Decoder decoder = tinyDecoder(biasedExpertsConfig);
    const auto adapterOf = [&](int64_t rank, std::vector<LinearModule> stacks) {
        Adapter adapter({.rank = rank, .alpha = 5}, decoder, std::move(stacks), Random(1));
        for (const Parameter &parameter : adapter.parameters())
            parameter.value.add_(check::noise(parameter.value.sizes()), 0.3);
        return adapter;
    };
    const std::vector<LinearModule> stacks = expertStacks(decoder.config());
    const Adapter whole = adapterOf(3, stacks);
    const Adapter last = adapterOf(2, {stacks.back()});

    const at::NoGradGuard noGradients;
    const TokenIds ids = someIds(5, 1);
    std::vector<Sequence> sequences;
    std::vector<at::Tensor> alone;
    for (const Adapter *adapter : std::array<const Adapter *, 3>{nullptr, &whole, &last}) {
        sequences.push_back({.ids = ids, .adapter = adapter});
        alone.push_back(decoder.forward(Batch({sequences.back()}, check::device())));
        check::that(!adapter || !alone.back().allclose(alone[0], 1e-2), "an adapter changes the experts");
    }
    check::close(decoder.forward(Batch(sequences, check::device())), at::cat(alone), "two adapters and the base");
}

void statesOfAnyShapeGrowAndFork()
{
    const StateSpec keys{{2, 3}, true};
    StateLayout layout;
    const std::vector<StateSlot> first = layout.add({keys, {{4, 5}}});
    const StateSlot wider = layout.add({{{2, 7}, true}})[0];
    const StateSlot last = layout.add({keys})[0];
    check::that(layout.pools().size() == 3 && last.pool == first[0].pool, "equal shapes share a tensor");

    const auto options = at::TensorOptions(check::device()).dtype(at::kBFloat16);
    SequenceState state;
    state.extend(2, layout, options);
    check::that(state.of(first[1]).equal(at::zeros({4, 5}, options.dtype(at::kFloat))), "a recurrence's start");
    const std::array slots{first[0], first[1], wider, last};
    for (int value = 1; const StateSlot &slot : slots)
        state.of(slot).fill_(value++);
    SequenceState fork = state.fork();
    for (const StateSlot &slot : slots)
        state.of(slot).zero_();
    fork.extend(100, layout, options);
    check::that(state.length() == 2 && fork.length() == 102 && fork.of(wider).size(1) >= 102, "the lengths");
    check::that(fork.of(first[1]).scalar_type() == at::kFloat, "a recurrence is held in fp32");
    for (int value = 1; const StateSlot &slot : slots)
        check::that(fork.of(slot).narrow(-2, 0, 2).eq(value++).all().item<bool>(), "a fork keeps what was written");
}

void aFaultyGpuPathIsLeftOutWithANotice()
{
    const gpu::Module *module = ops::gpuPathsOn(check::device()).module;
    if (!module)
        return;
    static const gpu::Module sound = *module;
    const auto options = at::TensorOptions(check::device());
    gpu::Module faulty = sound;
    faulty.kernels.rows.gateBack = [](const cpu::Matrix &x, cpu::GateShape, const cpu::Matrix &dy,
                                      const cpu::Matrix &dx) {
        sound.kernels.rows.gateBack(x, cpu::GateShape::of(Activation::Silu), dy, dx);
    };
    ops::tryGpuPaths(options, &faulty);
    check::that(!ops::gpuPathsOn(check::device()).module && gpu::takeNotices().size() == 1, "a wrong gradient");

    faulty = sound;
    faulty.capture = [](const gpu::Module::Work &work) {
        work();
        return gpu::Module::Work([] {});
    };
    ops::tryGpuPaths(options, &faulty);
    batchedCachedDecodingEqualsRereadingEverything();
    check::that(gpu::takeNotices().size() == configs.size(), "a graph that replays nothing");

    faulty = sound;
    faulty.kernels.adamW = [](const gpu::AdamStep &) {};
    ops::tryGpuPaths(options, &faulty);
    check::that(!AdamRunTable::worksOn(check::device()) && gpu::takeNotices().size() == 1, "an idle optimizer");

    faulty.kernels.rows.gate = [](const cpu::Matrix &, cpu::GateShape, const cpu::Matrix &) { throw std::bad_alloc(); };
    bool isThrownOn = false;
    try {
        ops::tryGpuPaths(options, &faulty);
    } catch (const std::bad_alloc &) {
        isThrownOn = true;
    }
    check::that(isThrownOn && gpu::takeNotices().empty(), "a lack of memory is no verdict on a path");
    check::useModule(module);
}

void repliesComeAndGoWithoutChangingOneAnother()
{
    const Decoder decoder = tinyDecoder(configs[0]);
    const Adapter adapter = randomAdapter(decoder, 2, 0, 0.3);
    std::vector<GenerationRequest> requests;
    std::vector<TokenIds> alone;
    for (int i = 0; i < 7; ++i) {
        requests.push_back({.prompt = someIds(1 + i, i),
                            .adapter = &adapter,
                            .sampling = {.temperature = 1, .seed = static_cast<uint64_t>(i)},
                            .maxTokens = 6 + 5 * (i * 3 % 7)});
        alone.push_back(generateAll(decoder, {requests.back()}, {})[0]);
    }
    Generator generator(decoder);
    std::vector<TokenIds> together(requests.size());
    for (int64_t step = 0; step == 0 || !generator.isIdle(); ++step) {
        for (int64_t i = 0; i < std::ssize(requests); ++i) {
            if (step == std::max<int64_t>(0, i - 3) * 7)
                generator.add(i, requests[i]);
        }
        for (const GeneratedToken &token : generator.step())
            together[token.request].push_back(token.id);
    }
    check::that(together == alone, "the same replies");
}

void theDeviceDrawsWhatTheHostDraws()
{
    const at::Tensor logits = check::noise({5, 300}) * 3;
    std::vector<Draw> draws;
    for (int64_t index = 0; index < 40; ++index) {
        for (const Sampling &sampling :
             {Sampling{}, {0.7, 0, 1, 1}, {1, 5, 1, 2}, {1.3, 0, 0.8, 3}, {1, 20, 0.6, 4}, {1, 1, 1, 5}})
            draws.push_back({index % 5, index % 3 == 0 ? 211 : 300, sampling, index, index % 2 == 0});
    }
    const auto isSame = [](const Drawn &a, const Drawn &b) {
        return a.id == b.id && std::abs(a.probability.value_or(2) - b.probability.value_or(2)) < 1e-5;
    };
    check::that(std::ranges::equal(drawTokens(logits, draws), drawTokens(logits.cpu(), draws), isSame), "the draws");
    for (const Draw &draw : std::span(draws).first(6)) {
        bool isRefused = false;
        try {
            drawTokens(logits.log(), {draw});
        } catch (const Error &) {
            isRefused = true;
        }
        check::that(isRefused, "logits that are not numbers");
    }
}

/// Against the CPU's ops, for values that span several blocks and end within one.
void heldMomentsGiveTheSameUpdates()
{
    const at::Tensor start = at::randn({70, 61});
    const at::Tensor gradients = at::randn({6, 70, 61});
    const auto change = [&](at::Device device, const AdamW::Options &options) {
        const at::Tensor value = start.to(device).clone().requires_grad_();
        AdamW optimizer({{value, {{"first", 9}, {"second", 61}}}}, options);
        for (int64_t step = 1; step <= gradients.size(0); ++step) {
            value.mutable_grad().copy_(gradients[step - 1]);
            optimizer.update(step, 0.1);
        }
        return value.detach().cpu() - start;
    };
    const at::Tensor exact = change(at::kCPU, {0.1});
    check::close(change(check::device(), {0.1, false, true}), exact, "offloaded moments");
    const at::Tensor inBytes = change(at::kCPU, {0.1, true});
    for (const bool onHost : {false, true}) {
        // A few moments fall just between two bytes, so the measure is the error that bytes make anyway.
        const auto apart = (change(check::device(), {0.1, true, onHost}) - inBytes).norm().item<double>();
        check::that(apart < 0.1 * (inBytes - exact).norm().item<double>(), tr("moments in bytes are off by %1", apart));
    }
}

void samplingHasTheRightDistribution()
{
    std::vector<float> logits(200, -INFINITY); // the four that can be drawn lie far apart
    constexpr size_t apart = 45;
    for (size_t id = 0; const float share : {0.1F, 0.4F, 0.2F, 0.3F})
        logits[apart * id++] = std::log(share);
    const auto expect = [&](const Sampling &sampling, const std::vector<double> &shares) {
        constexpr int draws = 20000;
        std::vector<double> seen(4);
        for (int i = 0; i < draws; ++i) {
            const size_t id = sampleToken(logits, sampling, i);
            seen.at(id % apart == 0 ? id / apart : seen.size()) += 1.0 / draws;
        }
        for (size_t id = 0; id < 4; ++id) // four standard deviations
            check::that(shares[id] == 0 ? seen[id] == 0 : std::abs(seen[id] - shares[id]) < 0.015,
                        tr("share of %1 is %2", id, seen[id]));
    };
    expect({}, {0, 1, 0, 0});
    expect({.temperature = 1}, {0.1, 0.4, 0.2, 0.3});
    expect({.temperature = 0.5, .seed = 9}, {1.0 / 30, 16.0 / 30, 4.0 / 30, 9.0 / 30});
    expect({.temperature = 1, .topK = 2}, {0, 4.0 / 7, 0, 3.0 / 7});
    expect({.temperature = 1, .topP = 0.75}, {0, 4.0 / 9, 2.0 / 9, 3.0 / 9});
    expect({.temperature = 1, .topK = 3, .topP = 0.75}, {0, 4.0 / 7, 0, 3.0 / 7});
}

void updatesTooSmallForBf16AreKept()
{
    const Decoder decoder =
        randomDecoder(configs[0], {check::device(), at::kBFloat16}, Decoder::Weights::Trainable, 0.3);
    const at::Tensor weight = decoder.parameters().back().value;
    const at::Tensor before = weight.detach().clone();
    AdamW optimizer(decoder.parameters(), {});
    const TokenIds ids = someIds(9, 1);
    logProbabilities(decoder, {{.ids = ids}}).sum().backward();
    const at::Tensor gradient = weight.grad().clone();
    optimizer.update(1, 1e-5);
    check::close(before - weight.detach(), 1e-5 * gradient / (gradient.abs() + 1e-8), "AdamW's first step",
                 1e-2); // fp32 spacing near 1
}

} // namespace

int main()
{
    return check::run({packedExamplesGiveWhatTheyGiveAlone, aSharedPrefixEqualsRepeatingIt,
                       eachOfSeveralAdaptersGivesWhatItGivesAlone, latentAttentionGivesTheSameThroughItsCache,
                       adaptersOfExpertsShareABatch, statesOfAnyShapeGrowAndFork, siblingsGoOnFromTheirPromptsState,
                       batchedCachedDecodingEqualsRereadingEverything, aFaultyGpuPathIsLeftOutWithANotice,
                       repliesComeAndGoWithoutChangingOneAnother, theDeviceDrawsWhatTheHostDraws,
                       samplingHasTheRightDistribution, heldMomentsGiveTheSameUpdates, updatesTooSmallForBf16AreKept});
}
