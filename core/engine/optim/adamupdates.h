#pragma once

// The ways to take one step of AdamW, which differ in where and how the moments are held.

#include "core/engine/optim/bytemoments.h"

#include <vector>

namespace luthier {

/// Tensors with fp32 moments beside them, which ATen updates in one call.
struct AdamGroup {
    double weightDecay;
    std::vector<at::Tensor> values;
    std::vector<at::Tensor> gradients;
    std::vector<at::Tensor> means;
    std::vector<at::Tensor> squares;

    void update(int64_t step, double learningRate) const;
};

/// A flat run of values whose moments are elsewhere, or in bytes.
struct AdamRun {
    double weightDecay;
    at::Tensor values;
    at::Tensor gradients;
    at::Tensor moments; ///< fp32, [2, values]; or else:
    ByteMoments bytes;

    /// Fetches or expands a slice of the moments at a time.
    void update(int64_t step, double learningRate) const;
};

/// Updates any number of runs in one launch. The moments are on the GPU or pinned, and must outlive the table.
class AdamRunTable
{
public:
    /// Whether the device has the kernel, and it agrees with AdamRun::update().
    static bool worksOn(at::Device device);

    explicit AdamRunTable(const std::vector<AdamRun> &runs);
    void update(int64_t step, double learningRate) const;

private:
    at::Tensor m_table; ///< a row of bytes for each gpu::MomentRun
    int64_t m_blocks = 0;
};

} // namespace luthier
