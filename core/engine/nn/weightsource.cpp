#include "core/engine/nn/weightsource.h"

#include "core/base/units.h"
#include "core/engine/cpu/tasks.h"
#include "core/engine/nn/modeltensors.h"
#include "core/model/computerules.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/empty.h>

namespace luthier {
namespace {

void readTensor(const ModelFiles &files, const std::string &name, const at::Tensor &target)
{
    const ModelTensor &tensor = files.tensor(name);
    const MappedFile &file = files.fileOf(tensor);
    file.requireUnchanged(); // reading the mapping of one that has been cut short would end the process
    const bool isAsStored = !tensor.isQuantized() && target.is_cpu() && target.is_contiguous()
                            && target.sizes() == tensor.shape && target.strides() == tensor.place.strides
                            && target.scalar_type() == scalarTypeOf(tensor.stored.type);
    if (isAsStored) {
        const std::string_view bytes =
            tensor.stored.bytes.substr(tensor.place.offset * target.element_size(), target.nbytes());
        constexpr int64_t piece = mebibyte / 4;
        cpu::forEachTask((std::ssize(bytes) + piece - 1) / piece, [&](int64_t index) {
            file.copy(bytes.substr(index * piece, piece), static_cast<char *>(target.data_ptr()) + index * piece);
        });
    } else {
        copyStored(tensor, target);
    }
    file.requireUnchanged();
}

} // namespace

WeightSource weightsFrom(const ModelFiles &files, StopCheck stopRequested)
{
    const auto fill = [&files, stopRequested](const std::string &name, const at::Tensor &target) {
        throwIfStopped(stopRequested);
        readTensor(files, name, target);
    };
    return {fill, &files, std::move(stopRequested)};
}

WeightSource randomWeights(const ModelConfig &config, Random random, StopCheck stopRequested)
{
    const double spread = valueOr(config.source, "initializer_range", 0.02);
    std::unordered_map<std::string, WeightSpec> weights;
    for (const WeightSpec &weight : weightsOf(config))
        weights.emplace(weight.name, weight);
    return [=, weights = std::move(weights), stopRequested = std::move(stopRequested)](const std::string &name,
                                                                                       const at::Tensor &target) {
        throwIfStopped(stopRequested);
        const WeightSpec &weight = weights.at(name);
        if (target.dim() == 1 && !weight.startAt) {
            target.fill_(weight.start);
            return;
        }
        // Drawn on the CPU, so that every device starts alike.
        const at::Generator generator = at::detail::createCPUGenerator(random.derive(name).next());
        if (weight.startAt) {
            const at::Tensor values = at::empty(target.sizes(), at::kDouble).uniform_(0, 1, generator);
            for (int64_t index = 0; double &value : std::span(values.data_ptr<double>(), values.numel()))
                value = weight.startAt(value, index++);
            target.copy_(values.to(at::kFloat));
            return;
        }
        for (const at::Tensor &slab : target.split(1024))
            slab.copy_(at::empty(slab.sizes()).normal_(0, spread / weight.divisor, generator));
    };
}

Storage storageFor(const ModelFiles &files, Quantization quantization, const Compute &compute)
{
    const bool isBuiltin = ops::isBuiltin(compute.route, at::empty({0}, at::TensorOptions(compute.device)));
    const bool isQuantized = quantization != Quantization::None || files.config().quantized.exists();
    return {quantization, keepsWeightsNarrow(isQuantized, compute.type == at::kFloat, isBuiltin)};
}

} // namespace luthier
