#include "core/engine/cpu/instructions.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/strings.h"

#include <cstdlib>

namespace luthier::cpu {
namespace {

struct Choice {
    std::string name;
    const Kernels *kernels;
    bool isOn = true;
};

std::vector<Choice> choices()
{
    std::vector<Choice> all{{"none", &genericKernels, false}, {"generic", &genericKernels}};
#ifdef __x86_64__
    if (__builtin_cpu_supports("x86-64-v3"))
        all.push_back({"avx2", &avx2Kernels});
    if (__builtin_cpu_supports("x86-64-v4")) {
        all.push_back({"avx512", &avx512Kernels});
        if (__builtin_cpu_supports("avx512vnni"))
            all.push_back({"avx512vnni", &avx512vnniKernels});
        if (__builtin_cpu_supports("avx512bf16") && __builtin_cpu_supports("avx512vnni"))
            all.push_back({"avx512bf16", &avx512bf16Kernels});
    }
#endif
    return all;
}

Choice named(const std::string &name)
{
    for (const Choice &choice : choices()) {
        if (choice.name == name)
            return choice;
    }
    throw badInput(tr("This processor has no instruction set %1.", inQuotes(name)), "LUTHIER_CPU",
                   tr("Unset it, or use one of %1.", join(instructionSets(), ", ")));
}

Choice &chosen()
{
    static Choice choice = [] {
        const char *name = std::getenv("LUTHIER_CPU");
        return name && *name != 0 ? named(name) : choices().back();
    }();
    return choice;
}

} // namespace

std::vector<std::string> instructionSets()
{
    std::vector<std::string> names;
    std::ranges::transform(choices(), std::back_inserter(names), &Choice::name);
    return names;
}

void useInstructionSet(const std::string &name)
{
    chosen() = named(name);
}

const std::string &instructionSet()
{
    return chosen().name;
}

const Kernels &kernels()
{
    return *chosen().kernels;
}

bool kernelsAreOn()
{
    return chosen().isOn;
}

} // namespace luthier::cpu
