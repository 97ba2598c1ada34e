#pragma once

#include "core/data/example.h"
#include "core/engine/nn/scoring.h"

#include <thread>

namespace luthier {

/// Decodes and resizes images on a thread of its own, ahead of the step that reads them.
class ImagePrefetch
{
public:
    /// It leaves out those whose features are kept, and all past the first 256 MiB of pixels. Those are prepared when
    /// they are needed, which is also when a damaged one is reported.
    ImagePrefetch(const Policy &policy, std::span<const Example> examples);

private:
    std::jthread m_worker;
};

} // namespace luthier
