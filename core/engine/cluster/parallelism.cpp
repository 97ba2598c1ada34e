#include "core/engine/cluster/parallelism.h"

#include "core/base/strings.h"

#include <string>

namespace luthier {

int64_t layerOf(const Parameter &parameter)
{
    if (namesImageEncoder(parameter.parts[0].name))
        return -1;
    for (const std::string &word : split(parameter.parts[0].name, ".")) {
        if (const auto index = parseInteger(word))
            return *index;
    }
    return -1;
}

} // namespace luthier
