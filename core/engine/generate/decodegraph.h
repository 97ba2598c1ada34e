#pragma once

#include "core/engine/nn/decoder.h"

namespace luthier {

/// On a GPU, launching a decoding step's hundreds of small kernels takes longer than running them. This records them
/// once the same sequences have gone on for a few steps, and replays them with each step's inputs.
class DecodeGraph
{
public:
    explicit DecodeGraph(const Decoder &decoder)
        : m_decoder(decoder)
    {
    }

    /// Decoder::forward() for sequences with caches. The result lasts until the next call.
    at::Tensor forward(Batch batch);
    /// Must follow any change to the sequences.
    void reset();

private:
    struct Pass {
        Batch batch;
        std::vector<ops::Rotation> rotations;
        at::Tensor hidden;

        std::vector<at::Tensor> inputs() const;
    };

    bool suits(const Batch &batch) const;
    void record(const Pass &pass);

    const Decoder &m_decoder;
    std::shared_ptr<Pass> m_recorded;
    std::function<void()> m_replay;
    int64_t m_steps = 0;
    bool m_hasFailed = false;
};

} // namespace luthier
