#pragma once

#include "core/engine/nn/batch.h"
#include "core/engine/nn/parameterloader.h"

namespace luthier {

/// A frozen matrix with a row for each token, which is only looked up and so is kept aside from the other weights. A
/// CPU reads its rows from the model's files, if there are any. Otherwise it lies on the host.
class FrozenTable
{
public:
    /// It lists the matrix with the loader.
    FrozenTable(const Parameter::Part &part, int64_t columns, ParameterLoader &loader);

    /// Each token's row, on the batch's device.
    at::Tensor rowsOf(const Batch &batch, at::ScalarType type) const;

private:
    std::function<at::Tensor(const at::Tensor &hostIds)> m_lookUp;
};

} // namespace luthier
