#pragma once

// The CUDA kernels on a CPU, in warps of one lane. This shows their sums and indices, but not how lanes share them.

#include "core/engine/gpu/cuda/bodies.h"
#include "core/engine/gpu/module.h"

#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>

namespace luthier::check {

struct OneLane {
    static constexpr int size = 1;

    static int lane() { return 0; }
    static float sum(float value) { return value; }
};

struct Host {
    using Bf16 = c10::BFloat16;
    using Half = c10::Half;

    template <typename Body>
    static void launch(int64_t units, const Body &body)
    {
        while (units-- > 0)
            body.template run<OneLane>(units);
    }
};

/// Its graphs do the recorded work again.
inline const gpu::Module hostModule{gpu::Launchers<Host>::table(), [](const gpu::Module::Work &work) { return work; }};

} // namespace luthier::check
