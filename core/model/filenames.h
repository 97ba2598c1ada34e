#pragma once

#include "core/model/layout.h"

// Between the names of tensors in files, and those in expectedTensors().
namespace luthier {

/// With "model." in place of what a multimodal model's files put before its text model.
std::string withoutTextPrefix(const std::string &stored);
/// These apply FileForms::renamed.
std::string renamedFromFiles(const Family &family, std::string name);
std::string renamedForFiles(const Family &family, std::string name);
std::string canonicalName(const Family &family, const std::string &stored);

/// Buffers that older Transformers saved, which follow from the config.
bool isDerivedTensor(std::string_view name);
/// Whether a tensor that the decoder has no place for is a known part of the model beside it: a tower, a layer that
/// predicts further tokens, or the keys and values of a layer that shares another's.
bool liesBesideDecoder(const ModelConfig &config, const std::string &stored);

} // namespace luthier
