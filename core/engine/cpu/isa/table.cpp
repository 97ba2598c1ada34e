#include "core/engine/cpu/isa/adapter.h"
#include "core/engine/cpu/isa/dots.h"
#include "core/engine/cpu/isa/gatednorm.h"
#include "core/engine/cpu/isa/integerproducts.h"
#include "core/engine/cpu/isa/products.h"
#include "core/engine/cpu/isa/recurrenceback.h"
#include "core/engine/cpu/isa/rows.h"
#include "core/engine/cpu/isa/softmax.h"

namespace luthier::cpu {

constinit const Kernels KERNELS{
    .multipliesBf16 = hasBf16Products,
    .integerBytes = hasIntegerProducts ? sizeof(Integer) : 0,
    .fewRows = lanes == 16 ? 12 : 32,
    .pack = pack,
    .multiply = multiply,
    .dots = dots,
    .toIntegers = toIntegers,
    .multiplyIntegers = multiplyIntegers,
    .integerDots = integerDots,
    .convert = convert,
    .transpose = transpose,
    .rows = {rmsNorm, rmsNormBack, rotate, gate, gateBack, expand},
    .mixers = {convolve, storeInputs, convolveBackToSums, convolveBackToInputs, tapShares, gatedNorm, gatedNormBack},
    .recurrence = &recurrenceKernels,
    .activate = activate,
    .drop = drop,
    .rescale = rescale,
    .rescaleBack = rescaleBack,
    .tanh = tanhInPlace,
    .exponentials = exponentials,
    .weigh = weigh};

} // namespace luthier::cpu
