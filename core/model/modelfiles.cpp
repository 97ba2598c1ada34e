#include "core/model/modelfiles.h"

#include "core/base/disk.h"
#include "core/base/strings.h"
#include "core/model/adapterconfig.h"
#include "core/model/configfile.h"
#include "core/model/filenames.h"
#include "core/model/quantizedtensors.h"
#include "core/model/stackedtensors.h"

#include <algorithm>
#include <set>

namespace luthier {
namespace {

Error mismatch(const Message &problem, const fs::path &where)
{
    return badInput(problem, where, tr("Check that the weights and their config come from the same model."));
}

/// A quantised one passes for any plain one of its shape.
void checkModelTensor(const ModelTensor *tensor, const TensorSpec &spec, const fs::path &where)
{
    if (!tensor)
        return checkTensor(nullptr, spec, where);
    const StoredTensor values{tensor->isQuantized() ? "F32" : tensor->stored.type, tensor->shape};
    checkTensor(&values, spec, where);
}

bool comesIn(const ModelTensor &tensor, StoredQuantization::Format format)
{
    return tensor.isQuantized() && tensor.coding->format == format;
}

} // namespace

std::vector<std::string> readShardNames(const fs::path &index)
{
    return interpretJson(index, [&] {
        const JsonTable table = readJsonTableFile(index);
        std::set<std::string> names;
        for (const auto &[tensor, shard] : table.at("weight_map").items()) {
            if (contains(tensor, ".experts.gate_up_projs."))
                throw badInput(tr("This copy of the model has its experts in Unsloth's own layout."), index,
                               tr("Use the maker's release, whose experts are in 4 bits already."));
            const std::string name = shard;
            if (name != fs::path(name).filename() || !name.ends_with(".safetensors"))
                throw badInput(tr("%1 is not the name of a shard.", inQuotes(name)), index,
                               tr("Restore the index, or download it again."));
            names.insert(name);
        }
        return std::vector(names.begin(), names.end());
    });
}

std::string folderVersion(const fs::path &folder)
{
    std::set<std::string> versions;
    std::error_code absent;
    for (const fs::path &level : {folder, folder / "additional_chat_templates"}) {
        for (const fs::directory_entry &entry : fs::directory_iterator(level, absent)) {
            if (entry.is_regular_file(absent))
                versions.insert(entry.path().filename().string() + ' ' + fileVersion(entry));
        }
    }
    return join(versions, "\n");
}

void checkTensor(const StoredTensor *tensor, const TensorSpec &spec, const fs::path &where)
{
    if (!tensor)
        throw mismatch(tr("The tensor %1 is missing.", spec.name), where);
    if (tensor->shape != spec.shape) {
        throw mismatch(tr("The tensor %1 has the shape %2, where the config needs %3.", spec.name,
                          formatShape(tensor->shape), formatShape(spec.shape)),
                       where);
    }
    const bool isReal = tensor->type == "F32" || tensor->type == "F16" || tensor->type == "BF16";
    if (spec.type == "U8" ? tensor->type != "U8" : !isReal)
        throw badInput(tr("The tensor %1 is stored as %2.", spec.name, tensor->type), where,
                       tr("Use the release with 16-bit weights."));
}

ModelFiles::ModelFiles(const fs::path &folder, const std::optional<fs::path> &adapter)
    : m_folder(folder)
    , m_config(readModelConfig(folder))
{
    if (m_config.wrapper)
        m_wrapperConfig = readConfigFile(folder / "config.json");
    const std::map<std::string, std::string> storedNames = nameTensors();
    cutStacks();
    resolveTiedHead();
    interpretJson(folder / "config.json", [&] { checkAgainstConfig(storedNames); });
    const ModelTensor &embedding = tensor(embeddingName(m_config));
    if (embedding.isQuantized())
        throw badInput(tr("The tensor %1 is stored as %2.", embeddingName(m_config), embedding.stored.type), folder,
                       tr("Use the release with 16-bit weights."));
    m_type = embedding.stored.type;
    if (m_config.vision)
        findEncoder();
    if (adapter)
        takeTablesOf(*adapter);
}

const ModelTensor &ModelFiles::tensor(const std::string &name) const
{
    const auto stored = m_encoderNames.find(name);
    return stored == m_encoderNames.end() ? m_tensors.at(name) : m_others.at(stored->second);
}

const MappedFile &ModelFiles::fileOf(const ModelTensor &tensor) const
{
    const auto holdsIt = [&](const SafetensorsFile &file) { return file.mapping().holds(tensor.stored.bytes); };
    return m_files.at(std::ranges::find_if(m_files, holdsIt) - m_files.begin()).mapping();
}

void ModelFiles::requireUnchanged() const
{
    for (const SafetensorsFile &file : m_files)
        file.mapping().requireUnchanged();
}

void ModelFiles::findEncoder()
{
    for (const auto &[stored, tensor] : m_others) {
        if (std::string name = encoderNameOf(stored); namesImageEncoder(name))
            m_encoderNames.emplace(std::move(name), stored);
    }
    try {
        for (const WeightSpec &weight : m_config.vision->weights())
            checkModelTensor(m_encoderNames.contains(weight.name) ? &tensor(weight.name) : nullptr, weight, m_folder);
    } catch (const Error &error) { // it can still be given text
        m_config.vision = nullptr;
        m_config.visionProblem = error.problem();
    }
}

void ModelFiles::takeTablesOf(const fs::path &adapter)
{
    ModelConfig resized = configUnder(adapter, m_config);
    if (resized.vocabularySize == m_config.vocabularySize)
        return;
    m_config = std::move(resized);
    const SafetensorsFile &file = m_files.emplace_back(adapter / adapterWeightFile);
    const ModelConfig named = asNamedIn(readAdapterConfig(adapter), m_config);
    for (const auto &[name, own] :
         {std::pair{embeddingName(m_config), ownEmbeddingSpec(named)}, {headName, ownHeadSpec(named)}}) {
        const TensorSpec spec = storedTable(file, own).value(); // configUnder() has found both
        checkTensor(&file.tensors().at(spec.name), spec, adapter);
        m_tensors[name] = ModelTensor::of(file.tensors().at(spec.name));
    }
}

std::map<std::string, StoredTensor> ModelFiles::openWeights()
{
    std::vector<std::string> names{singleWeightFile};
    if (!fs::exists(m_folder / singleWeightFile)) {
        if (!fs::exists(m_folder / weightIndexFile)) {
            throw badInput(tr("This folder has neither %1 nor %2.", singleWeightFile, weightIndexFile), m_folder,
                           tr("Add the model's safetensors weights, or set model.from_scratch to pre-train it. Pickled "
                              ".bin files are never read, as they can run code."));
        }
        names = readShardNames(m_folder / weightIndexFile);
    }
    std::map<std::string, StoredTensor> tensors;
    for (const std::string &name : names) {
        if (!fs::exists(m_folder / name)) {
            throw badInput(tr("The shard %1 is missing.", name), m_folder,
                           tr("Copy it into this folder, or give the model's Hub id so that Luthier downloads it."));
        }
        for (const auto &[stored, tensor] : m_files.emplace_back(m_folder / name).tensors()) {
            if (!isDerivedTensor(stored) && !tensors.emplace(stored, tensor).second)
                throw mismatch(tr("The tensor %1 is stored twice.", inQuotes(stored)), m_folder);
        }
    }
    return tensors;
}

std::map<std::string, std::string> ModelFiles::nameTensors()
{
    const Family &family = *m_config.family;
    const std::string firstLayer = filled("%1.0.", family.nameOf("blk"));
    std::map<std::string, std::string> storedNames;
    for (auto &[stored, tensor] : withTheirScales(openWeights(), m_config.quantized, m_folder)) {
        const std::string name = canonicalName(family, stored);
        if (!storedNames.emplace(name, stored).second)
            throw mismatch(tr("The tensor %1 is stored twice.", inQuotes(stored)), m_folder);
        if (name.starts_with(firstLayer))
            m_textPrefix = stored.substr(0, stored.find(firstLayer.substr(firstLayer.find('.') + 1)));
        // bitsandbytes has made an ordinary linear module of a transposed one.
        const bool isTurned =
            family.transposedWeights && comesIn(tensor, StoredQuantization::Format::Nf4) && name != headName;
        m_tensors.emplace(name, isTurned ? tensor.transposed() : std::move(tensor));
    }
    return storedNames;
}

std::string ModelFiles::withTextPrefix(const std::string &name) const
{
    if (name.starts_with(headModule))
        return m_textPrefix == "language_model.model." ? "language_model." + name : name;
    return m_textPrefix + name.substr(name.find('.') + 1);
}

void ModelFiles::cutStacks()
{
    const FusedExperts::Order order = m_config.family->files.experts.order;
    for (const StackedTensor &stack : stackedTensors(m_config)) {
        const auto found = m_tensors.extract(stack.name);
        if (!found && m_config.family->files.experts.isOnlyForm)
            checkTensor(nullptr, {renamedForFiles(*m_config.family, stack.name)}, m_folder);
        if (!found)
            continue;
        const ModelTensor &whole = found.mapped();
        const bool isAsHeld = order == FusedExperts::Order::InputsFirstInFiles && whole.shape == stack.shape(false);
        const bool inputsFirst =
            stack.hasInputsFirst(order) && !isAsHeld && !comesIn(whole, StoredQuantization::Format::Mxfp4);
        checkModelTensor(&whole, {stack.name, stack.shape(inputsFirst)}, m_folder);
        for (size_t part = 0; part < stack.parts.size(); ++part) {
            const TensorSpec &spec = stack.parts[part];
            const ModelTensor tensor{spec.shape, stack.placeOf(part, inputsFirst), whole.stored, whole.coding};
            if (!m_tensors.emplace(spec.name, tensor).second)
                throw mismatch(tr("The tensor %1 is stored twice.", inQuotes(spec.name)), m_folder);
        }
    }
}

void ModelFiles::resolveTiedHead()
{
    const auto head = m_tensors.find(headName);
    if (!m_config.tiedHead || head == m_tensors.end())
        return;
    // As in Transformers, a stored head that differs from the embedding overrules the config.
    const StoredTensor &embedding = m_tensors.try_emplace(embeddingName(m_config), head->second).first->second.stored;
    m_config.tiedHead = embedding.bytes == head->second.stored.bytes;
    m_config.source["tie_word_embeddings"] = m_config.tiedHead;
    embedding.release();
    head->second.stored.release();
    if (m_config.tiedHead)
        m_tensors.erase(head);
}

void ModelFiles::checkAgainstConfig(const std::map<std::string, std::string> &storedNames)
{
    std::map<std::string, ModelTensor> unused = std::exchange(m_tensors, {});
    for (const TensorSpec &spec : expectedTensors(m_config)) {
        auto found = unused.extract(spec.name);
        checkModelTensor(found ? &found.mapped() : nullptr, spec, m_folder);
        if (found.mapped().isQuantized() && spec.shape.size() != 2)
            throw found.mapped().coding->damaged(tr("it is not a matrix"));
        m_tensors.insert(std::move(found));
    }
    for (auto &[name, tensor] : unused) {
        const std::string &stored = storedNames.at(name);
        if (!liesBesideDecoder(m_config, stored))
            throw mismatch(tr("The tensor %1 has no place in this architecture.", inQuotes(name)), m_folder);
        m_others.emplace(stored, std::move(tensor));
    }
}

std::string originalTypeOf(const ModelFiles &files)
{
    const Json noted = files.config().source.value(originalTypeKey, Json());
    return noted == "F16" || noted == "BF16" ? noted.get<std::string>() : files.type();
}

} // namespace luthier
