#include "core/engine/ops/lookup.h"

#include "core/engine/ops/autograd.h"
#include "core/engine/ops/weight.h"

#include <ATen/ops/embedding.h>

namespace luthier::ops {
namespace {

struct LookUp : torch::autograd::Function<LookUp> {
    static at::Tensor forward(Context *context, const at::Tensor &table, const at::Tensor &ids)
    {
        keep(context, std::pair(table, ids));
        return table.index_select(0, ids);
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const auto &[table, ids] = kept<std::pair<at::Tensor, at::Tensor>>(context);
        return {unheldGradient(table, heldGradient(table).index_add_(0, ids, upstream[0])), {}};
    }
};

} // namespace

at::Tensor lookUp(const at::Tensor &table, const at::Tensor &ids)
{
    return table.is_cpu() && table.requires_grad() ? LookUp::apply(table, ids) : at::embedding(table, ids);
}

} // namespace luthier::ops
