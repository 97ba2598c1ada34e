#include "core/engine/ops/head.h"

#include "core/engine/cpu/instructions.h"
#include "core/engine/cpu/scratch.h"
#include "core/engine/ops/autograd.h"
#include "core/engine/ops/gpupaths.h"
#include "core/engine/ops/slabhead.h"
#include "core/engine/ops/views.h"

#include <ATen/ops/_softmax.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/mm.h>

namespace luthier::ops {
namespace {

struct HeadOperands {
    WeightPointer head;
    at::Tensor targets; ///< [tokens, 1]
    HeadOptions options;
    bool needsGradient = false;
    Teacher teacher; ///< in place of targets; each result is then the negative of a divergence

    /// For products alone. A GPU would otherwise round a trained head anew for each product of each chunk.
    HeadOperands roundedFor(const at::Tensor &hidden) const
    {
        HeadOperands rounded = *this;
        if (const at::Tensor all = head->trainable();
            hidden.is_cuda() && all.defined() && all.size(0) == head->outputs())
            rounded.head = std::make_shared<PlainWeight>(all.detach().to(hidden.scalar_type()), MatrixRoute::Blas);
        return rounded;
    }
};

struct Chunk {
    at::Tensor logProbabilities;
    at::Tensor slope; ///< of each log-probability with respect to its row of raw logits, negated
};

/// In fp32, which the builtin route gives without rounding them first.
at::Tensor rawLogits(const at::Tensor &hidden, const Weight &head)
{
    cpu::Product product = head.builtinProduct(hidden, Direction::Forward);
    if (product.terms.empty())
        return head.multiply(hidden).to(at::kFloat);
    at::Tensor values = resultFor(product, hidden, at::kFloat);
    cpu::compute(product);
    return values;
}

/// A row at a time, while it is in the cache. Its slope takes the place of its logits.
Chunk evaluateOnCpu(const at::Tensor &hidden, const Weight &head, const at::Tensor &targets, const HeadOptions &options,
                    bool withSlope)
{
    const at::Tensor values = rawLogits(hidden, head);
    const int64_t size = values.size(1);
    Chunk chunk{emptyLike(values, {values.size(0)}), values.view(hidden.scalar_type()).narrow(1, 0, size)};
    const bool isCapped = options.softCap > 0;
    const auto factor = static_cast<float>((isCapped ? options.softCap : options.scale) / options.temperature);
    forRows(values, [&, results = chunk.logProbabilities.data_ptr<float>()](RowRange rows) {
        const cpu::Kernels &loops = cpu::kernels();
        thread_local cpu::Scratch space;
        auto *weights = space.matrix(1, size).row<float>(0);
        for (int64_t row = rows.first; row < rows.first + rows.count; ++row) {
            auto *scores = matrixOf(values).row<float>(row);
            const int64_t target = targets.const_data_ptr<int64_t>()[row * targets.stride(0)];
            TORCH_CHECK_INDEX(target >= 0 && target < size, "the token ", target, " is not in the model");
            if (isCapped)
                loops.tanh(scores, size, static_cast<float>(options.scale / options.softCap));
            const auto [largest, sum] = loops.exponentials(scores, size, 0, size, factor, weights);
            results[row] = (scores[target] - largest) * factor - std::log(sum);
            weights[target] -= sum;
            if (withSlope)
                loops.weigh(weights, 1 / sum, nullptr, isCapped ? scores : nullptr,
                            matrixOf(chunk.slope).someRows(row, 1));
        }
    });
    return chunk;
}

Chunk evaluateOnGpu(const at::Tensor &hidden, const Weight &head, const at::Tensor &targets, const HeadOptions &options,
                    bool withSlope)
{
    Chunk chunk{emptyLike(hidden, {hidden.size(0)}, at::kFloat), head.multiply(hidden)};
    gpuKernelsFor(hidden)->scoreTargets({matrixOf(chunk.slope), targets.const_data_ptr<int64_t>(),
                                         chunk.logProbabilities.data_ptr<float>(), static_cast<float>(options.scale),
                                         static_cast<float>(options.softCap), static_cast<float>(options.temperature),
                                         withSlope});
    return chunk;
}

/// KL(p ‖ q) of each row, from their logarithms. `terms` is left with its summands.
at::Tensor klOf(const at::Tensor &logP, const at::Tensor &logQ, at::Tensor &terms)
{
    terms = logP.sub(logQ).mul_(logP.exp());
    return terms.sum(1, true);
}

Chunk evaluateAgainstTeacher(const at::Tensor &hidden, const HeadOperands &operands, int64_t start, bool withSlope)
{
    const HeadOptions &options = operands.options;
    const double beta = operands.teacher.beta;
    const at::NoGradGuard noGradients;
    const at::Tensor values = logits(hidden, *operands.head, options);
    at::Tensor theirs = operands.teacher.logits(start, hidden.size(0));
    const int64_t shared = std::min(values.size(1), theirs.size(1));
    const auto logarithmsOf = [&](const at::Tensor &all) {
        const at::Tensor part = all.narrow(1, 0, shared);
        return (options.temperature == 1 ? part : part.div(options.temperature)).log_softmax(1);
    };
    const at::Tensor own = logarithmsOf(values);
    theirs = logarithmsOf(theirs);

    at::Tensor divergence;
    at::Tensor slope;
    if (beta == 0) {
        slope = theirs.exp();
        divergence = theirs.sub_(own).mul_(slope).sum(1);
        slope = withSlope ? own.exp_().sub_(slope) : slope;
    } else {
        const at::Tensor mixed =
            beta == 1 ? theirs : at::logaddexp(own.add(std::log1p(-beta)), theirs.add(std::log(beta)));
        const at::Tensor ofTeacher = beta == 1 ? at::Tensor() : klOf(theirs, mixed, slope);
        const at::Tensor ofOwn = klOf(own, mixed, slope);
        divergence = (beta == 1 ? ofOwn : ofOwn.mul(1 - beta).add_(ofTeacher, beta)).squeeze(1);
        slope.sub_(own.exp_().mul_(ofOwn)).mul_(beta == 1 ? 1 : 1 - beta);
    }
    if (!withSlope)
        return {divergence.neg_()};
    if (options.softCap > 0)
        slope.mul_(values.narrow(1, 0, shared).div_(options.softCap).square_().neg_().add_(1));
    slope = slope.to(hidden.scalar_type());
    return {divergence.neg_(),
            shared == values.size(1) ? slope : at::constant_pad_nd(slope, {0, values.size(1) - shared})};
}

Chunk evaluateChunk(const at::Tensor &hidden, const HeadOperands &operands, int64_t start, bool withSlope)
{
    if (operands.teacher.logits)
        return evaluateAgainstTeacher(hidden, operands, start, withSlope);
    const HeadOptions &options = operands.options;
    const at::Tensor targets = operands.targets.narrow(0, start, hidden.size(0));
    if (suitsCpuKernels(hidden) && options.scale > 0)
        return evaluateOnCpu(hidden, *operands.head, targets, options, withSlope);
    if (gpuKernelsFor(hidden))
        return evaluateOnGpu(hidden, *operands.head, targets.contiguous(), options, withSlope);
    at::Tensor values = logits(hidden, *operands.head, options);
    at::Tensor capSlope;
    if (withSlope && options.softCap > 0)
        capSlope = (values / options.softCap).square_().neg_().add_(1);
    if (options.temperature != 1)
        values.div_(options.temperature);

    // log p(target) = logit(target) - logit(best) + log p(best), which holds even where p(target) underflows.
    const at::Tensor belowBest = values.gather(1, targets) - values.amax(1, true);
    at::_softmax_out(values, values, 1, false);
    Chunk chunk{(belowBest + values.amax(1, true).log()).squeeze(1)};
    if (!withSlope)
        return chunk;

    // Subtract the one in fp32: in bf16, a confident token's small gradient would round to nothing.
    values.scatter_(1, targets, values.gather(1, targets) - 1);
    chunk.slope = (capSlope.defined() ? values.mul_(capSlope) : values).to(hidden.scalar_type());
    return chunk;
}

/// A token's gradient with respect to its hidden state is one vector times its upstream gradient. With a frozen
/// head that vector is computed at once, so the logits are never needed again; a trained head recomputes them,
/// but for those of the last chunk.
struct ChunkedHead : torch::autograd::Function<ChunkedHead> {
    static at::Tensor forward(Context *context, const at::Tensor &hidden, at::TensorList trained,
                              const HeadOperands &operands)
    {
        const bool withDirection = operands.needsGradient && trained.empty();
        const at::Tensor result = hidden.new_empty({hidden.size(0)}, hidden.options().dtype(at::kFloat));
        const at::Tensor direction = withDirection ? hidden.new_empty(hidden.sizes()) : at::Tensor();
        const HeadOperands rounded = operands.roundedFor(hidden);
        const bool bySlabs = !operands.teacher.logits && (withDirection || !operands.needsGradient)
                             && suitsSlabs(hidden, *operands.head, operands.options);
        forEachChunk(
            hidden, bySlabs ? headSlabTokens : operands.options.chunkTokens, [&](int64_t start, int64_t count) {
                const auto own = [&](const at::Tensor &x) { return x.defined() ? x.narrow(0, start, count) : x; };
                if (bySlabs)
                    return scoreBySlabs(own(hidden), *operands.head, own(operands.targets), operands.options,
                                        own(result), own(direction));
                const bool keepsSlope = operands.needsGradient && !withDirection && start + count == hidden.size(0);
                const Chunk chunk = evaluateChunk(own(hidden), rounded, start, withDirection || keepsSlope);
                if (keepsSlope)
                    context->saved_data["slope"] = chunk.slope;
                own(result).copy_(chunk.logProbabilities);
                if (withDirection)
                    own(direction).copy_(operands.head->multiply(chunk.slope, Direction::Back));
            });
        context->save_for_backward({withDirection ? direction : hidden});
        keep(context, operands);
        return result;
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const auto &operands = kept<HeadOperands>(context);
        const at::Tensor saved = context->get_saved_variables()[0];
        const at::Tensor factor = upstream[0].unsqueeze(1) * (-operands.options.scale / operands.options.temperature);
        const at::Tensor weight = operands.head->trainable();
        if (!weight.defined())
            return {saved * factor, {}};

        const at::Tensor dHidden = saved.new_empty(saved.sizes());
        const HeadOperands rounded = operands.roundedFor(saved);
        const at::Tensor dWeight = heldGradient(weight);
        const auto passBack = [&](int64_t start, const at::Tensor &slope) {
            const int64_t count = slope.size(0);
            const at::Tensor hidden = saved.narrow(0, start, count);
            const at::Tensor part = factor.narrow(0, start, count);
            dHidden.narrow(0, start, count).copy_(rounded.head->multiply(slope, Direction::Back) * part);
            const at::Tensor weighted = (hidden * part).to(hidden.scalar_type());
            addWeightGradient(operands.head->trainedOutputs(slope), weighted,
                              !operands.head->builtinProduct(hidden, Direction::Forward).terms.empty(), dWeight);
        };
        int64_t end = saved.size(0);
        if (const at::IValue slope = std::exchange(context->saved_data["slope"], {}); slope.isTensor())
            passBack(end -= slope.toTensor().size(0), slope.toTensor());
        forEachChunk(saved.narrow(0, 0, end), operands.options.chunkTokens, [&](int64_t start, int64_t count) {
            passBack(start, evaluateChunk(saved.narrow(0, start, count), rounded, start, true).slope);
        });
        return {dHidden, unheldGradient(weight, dWeight), {}};
    }

    /// Chunks are of even size, because a small last one would read the whole head for a few tokens.
    template <typename Visit>
    static void forEachChunk(const at::Tensor &hidden, int64_t mostTokens, const Visit &visit)
    {
        const int64_t tokens = hidden.size(0);
        const int64_t chunks = (tokens + mostTokens - 1) / mostTokens;
        for (int64_t i = 0; i < chunks; ++i)
            visit(tokens * i / chunks, tokens * (i + 1) / chunks - tokens * i / chunks);
    }
};

at::Tensor throughHead(const at::Tensor &hidden, HeadOperands operands)
{
    std::vector<at::Tensor> trained;
    if (operands.head->trainable().defined())
        trained.push_back(operands.head->trainable());
    operands.needsGradient = at::GradMode::is_enabled() && hidden.requires_grad();
    return ChunkedHead::apply(withDenseRows(hidden), at::TensorList(trained), operands);
}

at::Tensor plainLogits(const at::Tensor &hidden, const at::Tensor &head, const HeadOptions &options)
{
    const at::Tensor values = at::linear(hidden, head).to(at::kFloat) * options.scale;
    return options.softCap > 0 ? (values / options.softCap).tanh() * options.softCap : values;
}

} // namespace

at::Tensor logits(const at::Tensor &hidden, const Weight &head, const HeadOptions &options)
{
    const at::Tensor values = rawLogits(withDenseRows(hidden), head);
    if (options.softCap > 0)
        return values.mul_(options.scale / options.softCap).tanh_().mul_(options.softCap);
    return options.scale == 1 ? values : values.mul_(options.scale);
}

at::Tensor targetLogProbabilities(const at::Tensor &hidden, const WeightPointer &head, const at::Tensor &targets,
                                  const HeadOptions &options)
{
    return throughHead(hidden, {head, targets.unsqueeze(1), options});
}

at::Tensor divergences(const at::Tensor &hidden, const WeightPointer &head, const Teacher &teacher,
                       const HeadOptions &options)
{
    constexpr int64_t tensorsOfChunk = 5;
    HeadOptions smaller = options;
    smaller.chunkTokens = std::max<int64_t>(1, options.chunkTokens / tensorsOfChunk);
    return throughHead(hidden, {.head = head, .options = smaller, .teacher = teacher}).neg();
}

at::Tensor reference::divergences(const at::Tensor &hidden, const at::Tensor &head, const Teacher &teacher,
                                  const HeadOptions &options)
{
    const at::Tensor all = teacher.logits(0, hidden.size(0));
    const int64_t shared = std::min(head.size(0), all.size(1));
    const at::Tensor own = (plainLogits(hidden, head, options).narrow(1, 0, shared) / options.temperature).softmax(1);
    const at::Tensor theirs = (all.narrow(1, 0, shared) / options.temperature).softmax(1);
    const auto kl = [](const at::Tensor &p, const at::Tensor &q) { return (p * (p / q).log()).sum(1); };
    if (teacher.beta == 0 || teacher.beta == 1)
        return teacher.beta == 0 ? kl(theirs, own) : kl(own, theirs);
    const at::Tensor mixed = own.lerp(theirs, teacher.beta);
    return kl(theirs, mixed) * teacher.beta + kl(own, mixed) * (1 - teacher.beta);
}

at::Tensor reference::targetLogProbabilities(const at::Tensor &hidden, const at::Tensor &head,
                                             const at::Tensor &targets, const HeadOptions &options)
{
    return (plainLogits(hidden, head, options) / options.temperature)
        .log_softmax(1)
        .gather(1, targets.unsqueeze(1))
        .squeeze(1);
}

} // namespace luthier::ops
