#pragma once

#include "core/engine/nn/decoder.h"

#include <list>

namespace luthier {

/// On a GPU, launching a decoding step's hundreds of small kernels takes longer than running them. This records them
/// for a number of rows, and replays them for any sequences that fit, so replies come and go without a new recording.
class DecodeGraphs
{
public:
    explicit DecodeGraphs(const Decoder &decoder)
        : m_decoder(decoder)
    {
    }

    /// Whether the decoder's device has the kernel that forward() needs.
    bool areUsable() const;
    /// Decoder::forward() for one token of each sequence, all with states. The result lasts until the next call.
    at::Tensor forward(const std::vector<Sequence> &sequences);
    /// A recording holds the addresses of its adapters' weights, so it must go before they may.
    void forgetUnless(const std::function<bool(const Adapter *)> &isKept);

private:
    struct Graph {
        Pass pass;
        at::Tensor hidden;
        std::function<void()> replay;

        bool takes(const std::vector<Sequence> &sequences) const;
        void load(const Pass &step) const;
    };

    Pass prepare(const std::vector<Sequence> &sequences, int64_t tableRows) const;
    /// Every pass moves a recurrence on, so a trial must not see the true states of a fixed size. This gives the pass's
    /// first row copies of them, which the result keeps alive, and the other rows none.
    std::vector<at::Tensor> lendCopies(const SequenceState &state, const Pass &pass) const;
    /// Also compares a replay with an ordinary pass.
    bool record(const std::vector<Sequence> &sequences, int64_t rows, const Pass &step);

    const Decoder &m_decoder;
    std::list<Graph> m_graphs; ///< the newest first
    int64_t m_stepsWithout = 0;
    bool m_hasFailed = false;
};

} // namespace luthier
