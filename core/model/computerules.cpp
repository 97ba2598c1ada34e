#include "core/model/computerules.h"

#include "core/base/system.h"

namespace luthier {

ProcessorTraits ProcessorTraits::here()
{
#ifdef __x86_64__
    return {.hasAvx2 =
                __builtin_cpu_supports("x86-64-v3") && environment("LUTHIER_CPU").value_or("avx").starts_with("avx"),
            .hasBf16Tiles = __builtin_cpu_supports("amx-bf16") != 0};
#else
    return {.hasAvx2 = false};
#endif
}

} // namespace luthier
