// The recurrence of Gated DeltaNet and Mamba-2 against its plain twin, in values, states and gradients.
#include "core/engine/ops/batchattention.h"
#include "core/engine/ops/recurrence.h"
#include "tests/engine/check.h"

#include <ATen/Parallel.h>

#include <torch/csrc/autograd/autograd.h>

using namespace luthier;
using namespace luthier::ops;

namespace {

using Tensors = std::vector<at::Tensor>;

constexpr std::array rules{RecurrenceRule::Delta, RecurrenceRule::StateSpace};
constexpr std::array names{"queries", "keys", "values", "decays", "strengths", "skips", "result"};

struct Heads {
    int64_t keyHeads;
    int64_t heads;
    int64_t keySize;
    int64_t valueSize;
};

/// The queries, keys and values are views of one tensor, as a mixer's are. Every type holds them exactly.
Tensors drawInputs(int64_t tokens, const Heads &shape, double decay = 0.03)
{
    const auto [keyHeads, heads, keySize, valueSize] = shape;
    const at::Tensor mixed = check::noise({tokens, 2 * keyHeads * keySize + heads * valueSize}).add(0.3);
    const auto parts =
        mixed.mul(32).round().div(32).split_with_sizes({keyHeads * keySize, keyHeads * keySize, heads * valueSize}, 1);
    return {parts[0].unflatten(1, {keyHeads, -1}),   parts[1].unflatten(1, {keyHeads, -1}),
            parts[2].unflatten(1, {heads, -1}),      check::noise({tokens, heads}).abs() * -decay,
            check::noise({tokens, heads}).sigmoid(), check::noise({heads})};
}

RecurrenceInputs inputsOf(const Tensors &all, at::ScalarType type = at::kFloat)
{
    return {all[0].to(type), all[1].to(type), all[2].to(type), all[3], all[4], all.size() > 5 ? all[5] : at::Tensor()};
}

Tensors someRows(Tensors all, int64_t first, int64_t count)
{
    for (at::Tensor &x : std::span(all).first(5))
        x = x.narrow(0, first, count);
    return all;
}

/// Each has a length, and perhaps a prefix.
StateSegments endToEnd(std::initializer_list<std::pair<int64_t, std::optional<size_t>>> sequences)
{
    StateSegments segments;
    for (int64_t start = 0; const auto &[length, prefix] : sequences)
        segments.list.push_back({std::exchange(start, start + length), length, prefix});
    return segments;
}

/// The inputs' gradients, and then the result.
Tensors through(decltype(&recur) form, Tensors inputs, const StateSegments &segments, RecurrenceRule rule,
                const at::Tensor &upstream, at::ScalarType type = at::kFloat)
{
    for (at::Tensor &input : inputs)
        input = input.detach().requires_grad_();
    const at::Tensor result = form(inputsOf(inputs, type), segments, rule);
    Tensors all = torch::autograd::grad({result}, inputs, {upstream.to(type)});
    all.push_back(result.detach());
    return all;
}

/// In 16 bits, the states and several products are rounded on the way.
std::vector<std::pair<at::ScalarType, double>> tolerances()
{
    std::vector<std::pair<at::ScalarType, double>> all{{at::kFloat, 2e-5}, {at::kBFloat16, 2e-2}};
    if (check::device().is_cuda())
        all.emplace_back(at::kHalf, 5e-3);
    return all;
}

void compareRecurrence(const std::string &what, const Tensors &inputs, const StateSegments &segments)
{
    const at::Tensor upstream = check::noise(inputs[2].sizes());
    for (const RecurrenceRule rule : rules) {
        const Tensors expected = through(reference::recur, inputs, segments, rule, upstream);
        for (const auto &[type, tolerance] : tolerances()) {
            const Tensors actual = through(recur, inputs, segments, rule, upstream, type);
            for (size_t i = 0; i < actual.size(); ++i)
                check::close(actual[i], expected[i],
                             tr("%1, rule %2, %3, %4", what, static_cast<int>(rule), c10::toString(type),
                                i + 1 == actual.size() ? names.back() : names[i]),
                             tolerance);
        }
    }
}

void shapesMatch()
{
    // A key head with two teams; sizes beyond one panel and one tile; and whole vectors.
    compareRecurrence("many heads", drawInputs(70, {2, 10, 5, 3}), endToEnd({{67, {}}, {3, {}}}));
    compareRecurrence("wide heads", drawInputs(71, {1, 2, 70, 67}), endToEnd({{71, {}}}));
    Tensors withoutSkips = drawInputs(192, {2, 2, 16, 32});
    withoutSkips.pop_back();
    compareRecurrence("whole chunks", withoutSkips, endToEnd({{192, {}}}));
}

void prefixesMatch()
{
    compareRecurrence("prefixes", drawInputs(150, {1, 2, 9, 7}),
                      endToEnd({{66, {}}, {1, {}}, {5, 0}, {0, 0}, {65, 0}, {1, 1}, {4, 2}, {8, 3}}));
}

/// A log decay's gradient is multiplied by it on the way to A, so it has to be right in relation to that too.
void strongDecaysMatch()
{
    const StateSegments segments = endToEnd({{100, {}}});
    Tensors inputs = drawInputs(100, {1, 2, 8, 6});
    inputs[3].slice(0, 2, 100, 7).fill_(-3e4);
    inputs[3][50].fill_(-HUGE_VAL);
    inputs[4][20].zero_();
    compareRecurrence("sudden decays", inputs, segments);

    inputs[3] = check::noise({100, 2}).abs() * -30 - 12;
    const at::Tensor upstream = check::noise(inputs[2].sizes());
    for (const RecurrenceRule rule : rules)
        check::close(through(recur, inputs, segments, rule, upstream)[3] * inputs[3],
                     through(reference::recur, inputs, segments, rule, upstream)[3] * inputs[3], "strong decays");
}

/// Then each token's correction undoes much of those before it.
void repeatedKeysMatch()
{
    Tensors inputs = drawInputs(70, {1, 1, 8, 6}, 1e-3);
    inputs[1] = inputs[1][0].expand_as(inputs[1]);
    compareRecurrence("one key", inputs, endToEnd({{70, {}}}));
}

void storedStatesMatch()
{
    const at::NoGradGuard noGradients;
    for (const Heads &shape : {Heads{1, 5, 7, 19}, Heads{2, 2, 40, 32}}) {
        const Tensors inputs = drawInputs(75, shape);
        const at::Tensor before = check::noise({4, shape.heads, shape.keySize, shape.valueSize});
        const auto run = [&](decltype(&recur) form, RecurrenceRule rule, at::ScalarType type) {
            const at::Tensor states = before.clone();
            StateSegments segments = endToEnd({{1, {}}, {67, {}}, {1, {}}, {1, {}}, {2, 2}, {3, {}}});
            for (int64_t i = 0; i < states.size(0); ++i)
                segments.list[i].state = states[i];
            return std::pair{form(inputsOf(inputs, type), segments, rule), states};
        };
        for (const RecurrenceRule rule : rules) {
            const auto [expected, expectedStates] = run(reference::recur, rule, at::kFloat);
            for (const auto &[type, tolerance] : tolerances()) {
                const auto [actual, states] = run(recur, rule, type);
                check::close(actual, expected, "from stored states", tolerance);
                for (int64_t i = 0; i < states.size(0); ++i)
                    check::close(states[i], expectedStates[i], tr("stored state %1", i), tolerance);
            }
        }
    }
}

void tablesMatch()
{
    if (!gpuPathsOn(check::device()).recurrence)
        return;
    const at::NoGradGuard noGradients;
    const Tensors inputs = drawInputs(3, {2, 4, 37, 12});
    for (const RecurrenceRule rule : rules) {
        const at::Tensor stacks = check::noise({2, 3, 4, 37, 12});
        const at::Tensor expectedStacks = stacks.clone();
        const at::Tensor expected =
            reference::recur(inputsOf(someRows(inputs, 0, 2)),
                             {{{0, 1, {}, expectedStacks[0][1]}, {1, 1, {}, expectedStacks[1][1]}}}, rule);
        const std::vector<AttentionSegment> caches{{.cache = stacks[0]}, {.cache = stacks[1]}};
        const at::Tensor actual =
            recur(inputsOf(inputs), {.table = cacheTable(caches, 3, check::device()), .slot = 1}, rule);
        check::close(actual.slice(0, 0, 2), expected, "from a table");
        check::close(stacks, expectedStacks, "a table's states");
        check::that(actual.isfinite().all().item<bool>(), "a filling row stays finite");
    }
}

void nothingElseMatters()
{
    if (check::device().is_cpu() ? !cpu::kernelsAreOn() : !gpuPathsOn(check::device()).recurrence)
        return;
    const int threads = at::get_num_threads();
    const Tensors inputs = drawInputs(80, {1, 5, 12, 10});
    const at::Tensor upstream = check::noise(inputs[2].sizes());
    for (const RecurrenceRule rule : rules) {
        at::set_num_threads(1);
        const Tensors alone = through(recur, someRows(inputs, 7, 73), endToEnd({{66, {}}, {3, 0}, {4, 0}}), rule,
                                      upstream.slice(0, 7), at::kBFloat16);
        at::set_num_threads(3);
        Tensors spoilt = inputs;
        for (at::Tensor &x : std::span(spoilt).first(5))
            (x = x.clone()).slice(0, 0, 7).fill_(NAN);
        const Tensors packed =
            through(recur, spoilt, endToEnd({{7, {}}, {66, {}}, {3, 1}, {4, 1}}), rule, upstream, at::kBFloat16);
        for (const size_t i : {0, 1, 2, 3, 4, 6})
            check::that(packed[i].slice(0, 7).equal(alone[i]), tr("the same bits in the %1", names[i]));
    }
    at::set_num_threads(threads);
}

void misfitsAreRefused()
{
    const Tensors inputs = drawInputs(4, {1, 2, 3, 5});
    const auto isRefused = [&](const StateSegments &segments, bool needsGradients) {
        try {
            RecurrenceInputs given = inputsOf(inputs);
            given.strengths = given.strengths.detach().requires_grad_(needsGradients);
            recur(given, segments, RecurrenceRule::Delta);
        } catch (const std::logic_error &) {
            return true;
        }
        return false;
    };
    const at::Tensor state = check::noise({2, 3, 5});
    check::that(!isRefused({{{0, 4, {}, state}}}, false), "a state is taken");
    check::that(isRefused({{{0, 4, {}, state}}}, true), "a gradient through a state is refused");
    check::that(isRefused({{{0, 4, {}, state.mT().contiguous()}}}, false), "a turned state is refused");
    check::that(isRefused(endToEnd({{3, {}}}), false), "a row without a segment is refused");
}

} // namespace

int main()
{
    return check::run({shapesMatch, prefixesMatch, strongDecaysMatch, repeatedKeysMatch, storedStatesMatch, tablesMatch,
                       nothingElseMatters, misfitsAreRefused});
}
