#include "core/model/modules.h"

#include <numeric>

namespace luthier {

int64_t elementCount(const Shape &shape)
{
    return std::reduce(shape.begin(), shape.end(), int64_t{1}, std::multiplies());
}

std::string lastWordOf(std::string_view name)
{
    return std::string(name.substr(name.rfind('.') + 1));
}

std::vector<WeightSpec> LinearModule::bounds() const
{
    std::vector<WeightSpec> all;
    for (const char *bound : {".input_min", ".input_max", ".output_min", ".output_max"})
        all.push_back({{name.substr(0, name.rfind('.')) + bound, {}}, role + bound, 0, 0, 1, true});
    return all;
}

int64_t ProjectionSpec::outputs() const
{
    int64_t sum = 0;
    for (const LinearModule &module : modules)
        sum += module.outputs;
    return sum;
}

std::vector<WeightSpec> ProjectionSpec::weights() const
{
    std::vector<WeightSpec> all;
    for (const auto &[name, columns, rows, role, transposed, peftAdapts] : modules) {
        const Shape shape = transposed ? Shape{columns, rows} : Shape{rows, columns};
        all.push_back({{name + ".weight", shape}, role + ".weight", 0, 0, startDivisor});
        if (bias)
            all.push_back({{name + ".bias", {rows}}, role + ".bias"});
    }
    for (const LinearModule &module : clamps ? modules : std::vector<LinearModule>()) {
        for (WeightSpec &bound : module.bounds())
            all.push_back(std::move(bound));
    }
    return all;
}

std::vector<WeightSpec> NormSpec::weights() const
{
    std::vector<WeightSpec> all;
    const double offset = plusOne ? 1 : 0;
    if (!name.empty())
        all.push_back({{name + ".weight", {size}}, role + ".weight", offset, 1 - offset});
    if (centres)
        all.push_back({{name + ".bias", {size}}, role + ".bias"});
    return all;
}

} // namespace luthier
