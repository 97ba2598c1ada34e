#include "core/engine/ops/groupedlinear.h"

#include "core/engine/ops/autograd.h"

namespace luthier::ops {
namespace {

struct GroupedOperands {
    WeightPointer weight;
    int64_t outputs;
    at::Tensor ends;

    /// [groups, outputs, inputs]
    at::Tensor matrices(at::ScalarType type) const
    {
        return weight->rows(0, ends.size(0) * outputs, type).unflatten(0, {-1, outputs});
    }
};

struct GroupedLinear : torch::autograd::Function<GroupedLinear> {
    static at::Tensor forward(Context *context, const at::Tensor &x, at::TensorList trained,
                              const GroupedOperands &operands)
    {
        context->save_for_backward({trained.empty() ? at::Tensor() : x});
        keep(context, operands);
        return at::_grouped_mm(x, operands.matrices(x.scalar_type()).mT(), operands.ends);
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const auto &operands = kept<GroupedOperands>(context);
        const at::Tensor dy = upstream[0].contiguous();
        Gradients result{at::_grouped_mm(dy, operands.matrices(dy.scalar_type()), operands.ends)};
        if (const at::Tensor weight = operands.weight->trainable(); weight.defined()) {
            const at::Tensor sum = heldGradient(weight);
            sum.add_(at::_grouped_mm(dy.t(), context->get_saved_variables()[0], operands.ends).flatten(0, 1));
            result.push_back(unheldGradient(weight, sum));
        }
        result.emplace_back();
        return result;
    }
};

} // namespace

at::Tensor groupedLinear(const at::Tensor &x, const WeightPointer &weight, int64_t outputs, const at::Tensor &ends)
{
    std::vector<at::Tensor> trained;
    if (weight->trainable().defined())
        trained.push_back(weight->trainable());
    return GroupedLinear::apply(x.contiguous(), at::TensorList(trained), GroupedOperands{weight, outputs, ends});
}

at::Tensor reference::groupedLinear(const at::Tensor &x, const at::Tensor &weight, const at::Tensor &ends)
{
    std::vector<at::Tensor> parts = weight.chunk(ends.size(0));
    for (int64_t group = 0, first = 0; at::Tensor &part : parts) {
        const auto end = ends[group++].item<int64_t>();
        part = at::linear(x.slice(0, std::exchange(first, end), end), part);
    }
    return at::cat(parts);
}

} // namespace luthier::ops
