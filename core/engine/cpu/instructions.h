#pragma once

#include "core/engine/cpu/kernels.h"

#include <string>
#include <vector>

namespace luthier::cpu {

/// The instruction sets that this processor runs, the fastest last. The first is "none", which leaves every op to ATen.
std::vector<std::string> instructionSets();
/// Not while an op is running. At first it is the one that LUTHIER_CPU names, or else the fastest.
void useInstructionSet(const std::string &name);
const std::string &instructionSet();

/// With "none", the generic ones.
const Kernels &kernels();
bool kernelsAreOn();

} // namespace luthier::cpu
