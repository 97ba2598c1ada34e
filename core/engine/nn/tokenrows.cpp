#include "core/engine/nn/tokenrows.h"

#include <ATen/ops/where.h>

namespace luthier {

namespace {

class HeadWithRows : public ops::Weight
{
public:
    HeadWithRows(ops::WeightPointer head, ReplacedRows rows, at::Tensor original)
        : Weight(ops::MatrixRoute::Blas) // for the few rows; the head keeps its own
        , m_head(std::move(head))
        , m_rows(std::move(rows))
        , m_original(std::move(original))
    {
    }

    int64_t outputs() const override { return m_head->outputs(); }
    at::Tensor trainable() const override { return m_rows.values.requires_grad() ? m_rows.values : at::Tensor(); }
    at::Tensor trainedOutputs(const at::Tensor &dy) const override { return dy.index_select(1, m_rows.tokens); }

    at::Tensor rows(int64_t first, int64_t count, at::ScalarType type) const override
    {
        return m_head->rows(0, outputs(), type)
            .index_copy(0, m_rows.tokens, m_rows.values.detach().to(type))
            .narrow(0, first, count);
    }

private:
    at::Tensor multiplyByLibrary(const at::Tensor &x, ops::Direction direction) const override
    {
        const at::Tensor values = m_rows.values.detach();
        at::Tensor y = m_head->multiply(x, direction);
        if (direction == ops::Direction::Forward)
            return y.index_copy_(1, m_rows.tokens, x.to(at::kFloat).mm(values.t()).to(y.scalar_type()));
        return y.add_(trainedOutputs(x).to(at::kFloat).mm(values.sub(m_original)));
    }

    std::vector<cpu::Matrix> matrices() const override { return {}; }

    ops::WeightPointer m_head;
    ReplacedRows m_rows;
    at::Tensor m_original;
};

} // namespace

at::Tensor ReplacedRows::replaceIn(const at::Tensor &embedded, const at::Tensor &ids) const
{
    // A product, as its gradient needs no atomic sums and its shapes do not depend on the ids.
    const at::Tensor matches = ids.unsqueeze(1).eq(tokens);
    return at::where(matches.any(1, true), matches.to(at::kFloat).mm(values).to(embedded.scalar_type()), embedded);
}

ops::WeightPointer ReplacedRows::replaceIn(ops::WeightPointer head, at::Tensor original) const
{
    return std::make_shared<HeadWithRows>(std::move(head), *this, std::move(original));
}

} // namespace luthier
