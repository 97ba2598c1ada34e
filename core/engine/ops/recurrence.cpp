#include "core/engine/ops/recurrence.h"

#include "core/engine/gpu/recurrence.h"
#include "core/engine/ops/autograd.h"
#include "core/engine/ops/gpupaths.h"
#include "core/engine/ops/plainrecurrence.h"
#include "core/engine/ops/views.h"

namespace luthier::ops {
namespace {

/// The first five of RecurrenceInputs, and perhaps the skips.
using RecurrenceTensors = std::vector<at::Tensor>;

cpu::RecurrenceRows rowsOfAll(const RecurrenceTensors &all)
{
    return {matrixOf(all[0]), matrixOf(all[1]), matrixOf(all[2]), matrixOf(all[3]), matrixOf(all[4])};
}

cpu::Recurrence recurrenceOver(const RecurrenceTensors &all, RecurrenceRule rule)
{
    return {.inputs = rowsOfAll(all),
            .skips = all.size() > 5 ? all[5].const_data_ptr<float>() : nullptr,
            .keyHeads = all[1].size(1),
            .heads = all[2].size(1),
            .keySize = all[1].size(2),
            .valueSize = all[2].size(2),
            .isDelta = rule == RecurrenceRule::Delta};
}

/// A batch's sequences, as the kernels read them.
class RecurrencePlan
{
public:
    RecurrencePlan() = default;
    RecurrencePlan(std::span<const StateSegment> segments, RecurrenceRule rule, at::Device device)
        : m_rule(rule)
    {
        for (const auto &[start, length, prefix, state] : segments) {
            cpu::RecurrentSequence sequence{start, length, state.defined() ? state.data_ptr<float>() : nullptr};
            if (prefix) {
                sequence.prefix = static_cast<int64_t>(*prefix);
                sequence.depth = m_sequences.at(*prefix).depth + 1;
                sequence.nextHeir = std::exchange(m_sequences[*prefix].firstHeir, std::ssize(m_sequences));
            }
            m_sequences.push_back(sequence);
        }
        if (!device.is_cpu())
            sendTables(device);
    }

    at::Tensor forward(const RecurrenceTensors &inputs) const
    {
        at::Tensor result = emptyLike(inputs[2], inputs[2].sizes());
        const cpu::Recurrence recurrence = recurrenceOver(inputs, m_rule);
        if (result.is_cpu()) {
            cpu::recur(recurrence, m_sequences, matrixOf(result));
            return result;
        }
        const gpu::RecurrenceKernels &kernels = *gpuKernelsFor(result)->recurrence;
        if (std::ranges::any_of(m_sequences, &cpu::RecurrentSequence::isOneStep))
            kernels.step({recurrence, nullptr, 0, m_chunked.courses, m_chunked.sequenceCount}, matrixOf(result));
        if (m_chunked.chunkCount > 0)
            runChunked(kernels.forward, recurrence, false, matrixOf(result));
        return result;
    }

    void backward(const RecurrenceTensors &inputs, const cpu::RecurrenceGradients &gradients) const
    {
        const cpu::Recurrence recurrence = recurrenceOver(inputs, m_rule);
        if (inputs[0].is_cpu())
            cpu::recurBack(recurrence, m_sequences, gradients);
        else
            runChunked(gpuKernelsFor(m_tables)->recurrence->backward, recurrence, true, gradients);
    }

private:
    /// All in one copy.
    void sendTables(at::Device device)
    {
        std::vector<gpu::Course> courses;
        std::vector<gpu::Chunk> chunks;
        for (const cpu::RecurrentSequence &sequence : m_sequences) {
            const gpu::Course &course = courses.emplace_back(sequence, m_chunked.slotCount);
            for (int64_t index = 0; index < course.chunkCount(); ++index)
                chunks.push_back(course.chunk(index));
            for (int64_t index = 0; index <= course.chunkCount(); ++index)
                m_chunked.slotCount += course.slotAfter(index) < 0 ? 0 : 1;
            m_chunked.depths = std::max(m_chunked.depths, sequence.depth + 1);
        }
        const auto ofCourses = std::as_bytes(std::span(courses));
        const auto ofChunks = std::as_bytes(std::span(chunks));
        const at::Tensor bytes = at::empty({std::ssize(ofCourses) + std::ssize(ofChunks)}, at::kByte);
        std::ranges::copy(ofChunks, std::ranges::copy(ofCourses, static_cast<std::byte *>(bytes.data_ptr())).out);
        m_tables = sendTo(device, bytes);
        m_chunked.courses = static_cast<const gpu::Course *>(m_tables.const_data_ptr());
        m_chunked.chunks = reinterpret_cast<const gpu::Chunk *>(m_chunked.courses + courses.size());
        m_chunked.sequenceCount = std::ssize(m_sequences);
        m_chunked.chunkCount = std::ssize(chunks);
    }

    template <typename Kernel, typename Outputs>
    void runChunked(Kernel kernel, const cpu::Recurrence &recurrence, bool isBack, const Outputs &outputs) const
    {
        gpu::ChunkedRecurrence chunked = m_chunked;
        chunked.recurrence = recurrence;
        const int64_t floats = gpuKernelsFor(m_tables)->recurrence->scratchFloats(chunked, isBack);
        const at::Tensor scratch = emptyLike(m_tables, {floats}, at::kFloat);
        kernel(chunked, scratch.data_ptr<float>(), outputs);
    }

    RecurrenceRule m_rule{};
    std::vector<cpu::RecurrentSequence> m_sequences;
    at::Tensor m_tables;
    gpu::ChunkedRecurrence m_chunked{};
};

struct FusedRecurrence : torch::autograd::Function<FusedRecurrence> {
    static at::Tensor forward(Context *context, at::TensorList inputs, const RecurrencePlan &plan)
    {
        context->save_for_backward(inputs.vec());
        keep(context, plan);
        return plan.forward(inputs.vec());
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const Gradients saved = context->get_saved_variables();
        Gradients result;
        for (const at::Tensor &input : std::span(saved).first(5))
            result.push_back(emptyLike(input, input.sizes()));
        const at::Tensor dy = withDenseRows(upstream[0]);
        const at::Tensor skipShares = emptyLike(saved[4], saved[4].sizes());
        kept<RecurrencePlan>(context).backward(saved, {matrixOf(dy), rowsOfAll(result), matrixOf(skipShares)});
        if (saved.size() > 5)
            result.push_back(context->needs_input_grad(5) ? skipShares.sum(0) : at::Tensor());
        result.emplace_back();
        return result;
    }
};

/// The kernels trust these.
void checkRecurrence(const RecurrenceInputs &inputs, const StateSegments &segments, bool needsGradients)
{
    const auto &[queries, keys, values, logDecays, strengths, skips] = inputs;
    const auto isFloats = [](const at::Tensor &x, at::IntArrayRef shape) {
        return x.scalar_type() == at::kFloat && x.sizes() == shape;
    };
    const int64_t tokens = values.size(0);
    const int64_t heads = values.size(1);
    bool fits = queries.sizes() == keys.sizes() && keys.size(0) == tokens && heads % keys.size(1) == 0
                && isFloats(logDecays, {tokens, heads}) && isFloats(strengths, {tokens, heads})
                && (!skips.defined() || isFloats(skips, {heads}));
    int64_t end = 0;
    for (const auto &[start, length, prefix, state] : segments.list) {
        fits &= start == std::exchange(end, start + length);
        fits &= !state.defined()
                || (!prefix && !needsGradients && state.is_contiguous()
                    && isFloats(state, {heads, keys.size(2), values.size(2)}));
    }
    if (!fits || (segments.table.defined() ? needsGradients || segments.table.size(0) < tokens : end != tokens))
        throw std::logic_error("the inputs, segments and states of a recurrence do not fit together");
}

} // namespace

at::Tensor recur(const RecurrenceInputs &inputs, const StateSegments &segments, RecurrenceRule rule)
{
    RecurrenceTensors all{inputs.queries, inputs.keys, inputs.values, inputs.logDecays, inputs.strengths};
    if (inputs.skips.defined())
        all.push_back(inputs.skips.contiguous());
    const bool needsGradients = at::GradMode::is_enabled() && std::ranges::any_of(all, &at::Tensor::requires_grad);
    checkRecurrence(inputs, segments, needsGradients);
    const at::Device device = inputs.values.device();
    if (!suitsCpuKernels(inputs.values) && !gpuPathsOn(device).recurrence)
        return recurByAten(inputs, segments, rule);

    std::ranges::transform(all, all.begin(), withDenseRows);
    if (!segments.table.defined()) {
        const RecurrencePlan plan(segments.list, rule, device);
        return needsGradients ? FusedRecurrence::apply(at::TensorList(all), plan) : plan.forward(all);
    }
    at::Tensor result = emptyLike(all[2], all[2].sizes());
    const auto *table = static_cast<const gpu::CacheEntry *>(segments.table.const_data_ptr());
    gpuKernelsFor(result)->recurrence->step({recurrenceOver(all, rule), table, segments.slot, nullptr, result.size(0)},
                                            matrixOf(result));
    return result;
}

} // namespace luthier::ops
