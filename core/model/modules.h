#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

// The pieces that layers are made of. Each has its name in Transformers, and its role in the family's TensorNames.
namespace luthier {

using Shape = std::vector<int64_t>;
int64_t elementCount(const Shape &shape);

/// Of a module's name, such as q_proj.
std::string lastWordOf(std::string_view name);

struct TensorSpec {
    std::string name;
    Shape shape;              ///< as stored
    std::string type = "F32"; ///< for writing
};

/// One tensor of a model.
struct WeightSpec : TensorSpec {
    std::string role;       ///< with ".weight" or ".bias"
    double offset = 0;      ///< what the model adds to each stored value
    double start = 0;       ///< from scratch, a vector is filled with this,
    double divisor = 1;     ///< and a matrix is drawn with the config's spread divided by this
    bool isBuffer = false;  ///< never trained, and not counted among the parameters
    bool staysFp32 = false; ///< if it is stored so, also in a file of 16 bits
    /// If set, from scratch each value is this of a uniform draw from [0, 1) and of its index.
    std::function<double(double draw, int64_t index)> startAt;
};

struct LinearModule {
    std::string name;
    int64_t inputs;
    int64_t outputs;
    std::string role;
    bool transposed = false; ///< stored as [inputs, outputs]
    bool peftAdapts = true;  ///< PEFT refuses some, so Luthier adapts those only when told

    /// The least and greatest input, and the same for the output. They lie beside the module.
    std::vector<WeightSpec> bounds() const;
};

/// Modules that read the same input, computed as one matrix product.
struct ProjectionSpec {
    std::vector<LinearModule> modules;
    bool bias = false;
    double startDivisor = 1; ///< see WeightSpec
    bool clamps = false;     ///< each module has bounds for its input and its output

    int64_t inputs() const { return modules[0].inputs; }
    int64_t outputs() const;
    std::vector<WeightSpec> weights() const;
};

struct NormSpec {
    std::string name; ///< empty if it has no weight
    std::string role;
    int64_t size = 0; ///< 0 if there is no norm in this place
    double epsilon = 0;
    bool centres = false; ///< LayerNorm with a bias, in place of RMSNorm
    bool plusOne = false; ///< it multiplies by 1 + its weight

    bool exists() const { return size > 0; }
    std::vector<WeightSpec> weights() const;
};

/// The weights of some norms and projections, in their order.
template <typename Spec>
std::vector<WeightSpec> weightsOf(const std::vector<Spec> &specs)
{
    std::vector<WeightSpec> all;
    for (const Spec &spec : specs) {
        for (WeightSpec &weight : spec.weights())
            all.push_back(std::move(weight));
    }
    return all;
}

} // namespace luthier
