#pragma once

#include "core/engine/nn/compute.h"
#include "core/engine/nn/parameter.h"
#include "core/engine/ops/compactweight.h"
#include "core/model/modelfiles.h"

#include <functional>
#include <span>
#include <unordered_map>

namespace luthier {

/// Where a model's weights come from.
struct WeightSource {
    /// Fills `target` with the tensor of this name in expectedTensors().
    std::function<void(const std::string &name, const at::Tensor &target)> fill;
    /// If that reads them. What they hold quantised, a frozen model holds as it is.
    const ModelFiles *files;
    StopCheck stopRequested;

    template <std::invocable<const std::string &, const at::Tensor &> Fill>
    WeightSource(Fill function, const ModelFiles *read = nullptr, StopCheck check = {})
        : fill(std::move(function))
        , files(read)
        , stopRequested(std::move(check))
    {
    }
};

/// How frozen matrices are held, where that is not simply in the activations' type.
struct Storage {
    Quantization quantization = Quantization::None; ///< of those that do not come quantised
    /// Those that stay plain keep the 16-bit type of their files, in which they lose nothing.
    bool keepsNarrow = false;
    /// The layers' matrices are not held at all, but read from the source at each use. It must outlive them.
    bool streamed = false;
    /// Sees each parameter as soon as it is loaded, and may take its values away.
    std::function<void(const Parameter &)> loaded;
    /// Of a table that stays on the host, if the source has no files that would tell.
    std::optional<at::ScalarType> tableType;
};

/// Where one of Transformers' matrices lies within a weight.
struct WeightRows {
    ops::WeightPointer weight;
    int64_t first;
    int64_t count;
};

/// Makes a model's tensors one at a time, on the right device and in the right type, and lists them.
class ParameterLoader
{
public:
    ParameterLoader(WeightSource source, const Compute &compute, bool trainable, const Storage &storage);

    const Compute &compute() const { return m_compute; }
    /// See WeightSource::files.
    const ModelFiles *files() const { return m_source.files; }
    bool isTrainable() const { return m_trainable; }

    /// The value for `parameter`: [all rows, columns], and fp32 if trained.
    at::Tensor matrix(Parameter parameter, int64_t columns);
    /// A frozen matrix() on the host, in the type of its files.
    at::Tensor table(Parameter parameter, int64_t columns);
    /// Norm weights and biases are small, and always fp32.
    at::Tensor vector(std::vector<Parameter::Part> parts);
    /// A small one of any shape, always fp32. A buffer is frozen, and is not listed.
    at::Tensor tensor(const WeightSpec &spec);
    /// The weight of `parts`, which are the rows of `matrix`.
    ops::WeightPointer weightOf(const at::Tensor &matrix, std::span<const Parameter::Part> parts);
    /// The same for rows that are held in other ways.
    ops::WeightPointer compactWeightOf(std::vector<ops::CompactMatrix> matrices,
                                       std::span<const Parameter::Part> parts);
    /// The weight of a matrix(), or a quantised one if the storage asks for that.
    ops::WeightPointer linear(const Parameter &parameter, int64_t columns, bool mayQuantize);
    /// The same for a layer's experts. Quantised parts of one form lie in one piece of memory.
    ops::WeightPointer stacked(const Parameter &parameter, int64_t columns);
    /// One that is always held in fp32.
    ops::WeightPointer exact(const Parameter &parameter, int64_t columns);

    /// Without the quantised ones, and those that stay in their files.
    std::vector<Parameter> takeParameters() { return std::move(m_parameters); }
    std::unordered_map<std::string, WeightRows> takeMatrices() { return std::move(m_matrices); }

private:
    /// The first extent of `shape` becomes the sum of the parts' rows.
    at::Tensor load(Parameter parameter, Shape shape, const at::TensorOptions &options);
    ops::WeightPointer listed(ops::WeightPointer weight, std::span<const Parameter::Part> parts);
    /// The 16-bit type in which the files have all of them, if there is one.
    std::optional<at::ScalarType> narrowTypeOf(std::span<const Parameter::Part> parts) const;
    at::ScalarType typeOf(std::span<const Parameter::Part> parts) const;

    bool comesQuantized(const Parameter::Part &part) const;
    bool compacts(const Parameter &parameter) const;
    ops::WeightPointer compacted(std::span<const Parameter::Part> parts, int64_t columns, bool storedTransposed,
                                 bool joins);
    void readInto(const ops::QuantizedMatrix &target, const Parameter::Part &part, bool storedTransposed);
    ops::CompactMatrix streamed(const Parameter::Part &part, int64_t columns, bool storedTransposed) const;

    WeightSource m_source;
    Compute m_compute;
    bool m_trainable;
    Storage m_storage;
    /// Every matrix is quantised from here. With a buffer each, the heap keeps a hole of that size behind every matrix.
    at::Tensor m_scratch;
    std::vector<Parameter> m_parameters;
    std::unordered_map<std::string, WeightRows> m_matrices;
};

} // namespace luthier
