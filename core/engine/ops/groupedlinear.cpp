#include "core/engine/ops/groupedlinear.h"

#include "core/engine/ops/gpupaths.h"

#include <ATen/ops/_grouped_mm.h>

namespace luthier::ops {
namespace {

/// A group's rows among those of a stack.
RowRange shareOf(const Groups &groups, int64_t group, int64_t allRows)
{
    return {group * (allRows / groups.count), allRows / groups.count};
}

at::Tensor rowsIn(const at::Tensor &x, RowRange rows)
{
    return x.narrow(0, rows.first, rows.count);
}

/// Whether ATen's grouped product, which is faster than Luthier's, takes rows of these widths.
bool suitsLibraryGroups(const at::Tensor &x, int64_t otherWidth)
{
    return gpuPathsOn(x.device()).groupedProducts && x.scalar_type() == at::kBFloat16 && x.size(1) % 8 == 0
           && otherWidth % 8 == 0;
}

at::Tensor multiplyOnGpu(const Groups &groups, const std::vector<GroupedTerm> &terms, Direction direction,
                         const at::Tensor &bias, double scale)
{
    const bool isBack = direction == Direction::Back;
    at::Tensor y;
    for (const auto &[x, weight] : terms) {
        const cpu::Matrix stack = weight->matrices({0, weight->outputs()}).at(0);
        const int64_t outputs = isBack ? stack.columns : stack.rows / groups.count;
        const bool adds = y.defined();
        if (!adds && scale == 1 && dynamic_cast<const PlainWeight *>(weight) && suitsLibraryGroups(x, outputs)) {
            const at::Tensor matrices = weight->rows(0, stack.rows, x.scalar_type()).unflatten(0, {groups.count, -1});
            y = at::_grouped_mm(x, isBack ? matrices : matrices.mT(), groups.ends);
            if (bias.defined())
                y.add_(bias.detach().view({groups.count, -1}).to(x.scalar_type()).index_select(0, groups.ofRows));
            continue;
        }
        if (!adds)
            y = emptyLike(x, {x.size(0), outputs});
        gpuKernelsFor(x)->multiplyGroups({{groups.ends.const_data_ptr<int32_t>(), groups.count},
                                          matrixOf(x),
                                          stack,
                                          matrixOf(y),
                                          bias.defined() && !adds ? bias.const_data_ptr<float>() : nullptr,
                                          static_cast<float>(scale),
                                          isBack,
                                          adds});
    }
    return y;
}

/// All groups share one round of the threads. Undefined if a library does the weights' products.
at::Tensor multiplyBuiltin(const Groups &groups, const std::vector<GroupedTerm> &terms, Direction direction,
                           const at::Tensor &bias, double scale)
{
    std::vector<cpu::Product> products;
    products.reserve(groups.known.size());
    for (const auto &[group, rows] : groups.known) {
        cpu::Product &product = products.emplace_back();
        for (const auto &[x, weight] : terms) {
            cpu::Product own = weight->builtinProduct(x, direction, shareOf(groups, group, weight->outputs()));
            if (own.terms.empty())
                return {};
            for (cpu::Term &term : own.terms) {
                term.left = term.left.someRows(rows.first, rows.count);
                product.terms.push_back(term);
            }
        }
        product.scale = static_cast<float>(scale);
        if (bias.defined())
            product.bias = bias.const_data_ptr<float>() + shareOf(groups, group, bias.numel()).first;
    }
    const cpu::Term &last = products[0].terms.back();
    at::Tensor y = emptyLike(terms[0].x, {terms[0].x.size(0), last.firstOutput + last.outputs()});
    for (size_t index = 0; index < products.size(); ++index)
        products[index].result = groups.known[index].rows.of(y);
    cpu::compute(products);
    return y;
}

at::Tensor multiplyInTurn(const Groups &groups, const std::vector<GroupedTerm> &terms, Direction direction,
                          const at::Tensor &bias, double scale)
{
    at::Tensor y;
    for (const auto &[group, rows] : groups.known) {
        at::Tensor sum;
        for (const auto &[x, weight] : terms) {
            const at::Tensor part =
                weight->multiply(rowsIn(x, rows), direction, shareOf(groups, group, weight->outputs()));
            sum = sum.defined() ? sum.add_(part) : part;
        }
        if (scale != 1)
            sum.mul_(scale);
        if (bias.defined())
            sum.add_(rowsIn(bias.detach(), shareOf(groups, group, bias.numel())).to(sum.scalar_type()));
        if (!y.defined())
            y = emptyLike(sum, {terms[0].x.size(0), sum.size(1)});
        rowsIn(y, rows).copy_(sum);
    }
    return y;
}

} // namespace

bool groupsOnGpu(const Weight &weight)
{
    return gpuPathsOn(at::kCUDA).groupKernels && weight.matrices({0, weight.outputs()}).size() == 1;
}

at::Tensor multiplyGroups(const Groups &groups, const std::vector<GroupedTerm> &terms, Direction direction,
                          const at::Tensor &bias, double scale)
{
    if (groups.ends.defined())
        return multiplyOnGpu(groups, terms, direction, bias, scale);
    const at::Tensor y = multiplyBuiltin(groups, terms, direction, bias, scale);
    return y.defined() ? y : multiplyInTurn(groups, terms, direction, bias, scale);
}

void addGroupGradients(const Groups &groups, const at::Tensor &dy, const at::Tensor &x, bool builtin,
                       const at::Tensor &sum)
{
    if (groups.ends.defined()) {
        if (suitsLibraryGroups(x, dy.size(1)))
            sum.add_(at::_grouped_mm(dy.t(), x, groups.ends).flatten(0, 1));
        else
            gpuKernelsFor(x)->addGroupGradients({groups.ends.const_data_ptr<int32_t>(), groups.count}, matrixOf(dy),
                                                matrixOf(x), matrixOf(sum));
        return;
    }
    const at::Tensor byOutput = builtin ? transposed(dy) : at::Tensor();
    std::vector<cpu::Product> products;
    for (const auto &[group, rows] : groups.known) {
        const RowRange own = shareOf(groups, group, sum.size(0));
        if (!builtin) {
            addWeightGradient(rowsIn(dy, rows), rowsIn(x, rows), false, rowsIn(sum, own));
            continue;
        }
        const cpu::Term term{matrixOf(byOutput).someColumns(rows.first, rows.count), rows.of(x), cpu::RowsAre::Inputs};
        products.push_back({.result = own.of(sum), .terms = {term}, .adds = true});
    }
    cpu::compute(products);
}

} // namespace luthier::ops
