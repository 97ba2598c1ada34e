#include "core/model/lorastart.h"

#include <cmath>

namespace luthier {

Random adapterRandom(uint64_t seed)
{
    return Random(seed).derive("adapter");
}

std::vector<float> startingLoraA(const LinearModule &module, int64_t rank, Random random)
{
    Random stream = random.derive(module.name);
    const double bound = 1 / std::sqrt(module.inputs); // which is what Kaiming-uniform with a = √5 comes to
    std::vector<float> values(rank * module.inputs);
    for (float &value : values)
        value = static_cast<float>((2 * stream.uniform() - 1) * bound);
    return values;
}

} // namespace luthier
