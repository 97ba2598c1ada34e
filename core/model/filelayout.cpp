#include "core/model/filelayout.h"

#include "core/model/filenames.h"
#include "core/model/modelfolder.h"
#include "core/model/stackedtensors.h"

#include <set>

namespace luthier {
namespace {

Json withinWrapper(Json text, Json wrapper)
{
    const auto takeFromText = [&](Json &part, std::initializer_list<const char *> keys) {
        for (const char *key : keys) {
            if (part.contains(key) && text.contains(key))
                part[key] = text[key];
        }
    };
    for (Json &part : wrapper)
        takeFromText(part, {"torch_dtype", "dtype"});
    takeFromText(wrapper, {"vocab_size"});
    for (const char *key : {"torch_dtype", "dtype", "tie_word_embeddings"})
        wrapper[key] = text.at(key);
    for (const char *key : {"auto_map", "_name_or_path", "quantization_config"})
        wrapper.erase(key);
    text.erase("architectures");
    wrapper["text_config"] = std::move(text);
    return wrapper;
}

std::string typeToWrite(const WeightSpec &weight, const ModelFiles *origin, const std::string &type)
{
    const bool isSingledOut = origin && (weight.shape.size() != 2 || weight.staysFp32)
                              && origin->tensor(weight.name).stored.type == "F32"
                              && (origin->type() != "F32" || weight.isBuffer);
    return isSingledOut ? "F32" : type;
}

} // namespace

FileLayout::FileLayout(const ModelConfig &model, const ModelFiles *origin, const std::string &type, bool withEncoder)
    : config(configFileOf(model, type))
{
    const bool isWrapped = origin && model.wrapper;
    if (isWrapped)
        config = withinWrapper(std::move(config), origin->wrapperConfig());
    const auto nameInFiles = [&](const std::string &name) {
        return renamedForFiles(*model.family, isWrapped ? origin->withTextPrefix(name) : name);
    };

    const FusedExperts &form = model.family->files.experts;
    std::vector<FileTensor> stacks;
    std::set<std::string> stacked;
    for (const StackedTensor &stack : form.isOnlyForm ? stackedTensors(model) : std::vector<StackedTensor>()) {
        const bool inputsFirst = stack.hasInputsFirst(form.order);
        FileTensor &whole = stacks.emplace_back(TensorSpec{nameInFiles(stack.name), stack.shape(inputsFirst), type});
        for (const TensorSpec &part : stack.parts) {
            whole.parts.push_back({part.name, part.shape, stack.placeOf(whole.parts.size(), inputsFirst)});
            stacked.insert(part.name);
        }
    }
    for (const WeightSpec &weight : weightsOf(model)) {
        if (stacked.contains(weight.name))
            continue;
        tensors.emplace_back(TensorSpec{nameInFiles(weight.name), weight.shape, typeToWrite(weight, origin, type)})
            .parts.push_back({weight.name, weight.shape, TensorPlace::ofWhole(weight.shape)});
    }
    std::ranges::move(stacks, std::back_inserter(tensors));
    if (!origin)
        return;
    for (const char *name : processorFiles) {
        if (isWrapped && isThere(origin->folder() / name))
            copiedFiles.push_back(origin->folder() / name);
    }
    std::map<std::string, WeightSpec> ofEncoder;
    for (WeightSpec &weight : withEncoder &&model.vision ? model.vision->weights() : std::vector<WeightSpec>()) {
        if (!weight.isBuffer)
            ofEncoder.emplace(std::string(weight.name), std::move(weight));
    }
    for (const auto &[stored, tensor] : origin->otherTensors()) {
        if (const auto found = ofEncoder.find(encoderNameOf(stored)); found != ofEncoder.end()) {
            const WeightSpec &weight = found->second;
            tensors.emplace_back(TensorSpec{stored, weight.shape, typeToWrite(weight, origin, type)})
                .parts.push_back({weight.name, weight.shape, TensorPlace::ofWhole(weight.shape)});
            continue;
        }
        const std::string name = isWrapped ? stored : withoutTextPrefix(stored);
        tensors.emplace_back(TensorSpec{name, tensor.shape, tensor.isQuantized() ? type : tensor.stored.type}).copied =
            &tensor;
        copiedFrom = origin;
    }
}

uint64_t FileLayout::bytes() const
{
    uint64_t sum = 0;
    for (const FileTensor &tensor : tensors)
        sum += tensor.bytes();
    return sum;
}

} // namespace luthier
