#include "core/model/filenames.h"

#include "core/base/strings.h"

#include <algorithm>

namespace luthier {
namespace {

std::string withFirstReplaced(std::string name, std::string_view from, std::string_view to)
{
    if (const size_t place = name.find(from); place != std::string::npos)
        name.replace(place, from.size(), to);
    return name;
}

} // namespace

std::string withoutTextPrefix(const std::string &stored)
{
    for (const std::string_view prefix :
         {"language_model.model.", "model.language_model.", "model.text_model.", "language_model.", "text_model."}) {
        if (stored.starts_with(prefix)) {
            const std::string rest = stored.substr(prefix.size());
            return rest.starts_with(headModule) ? rest : "model." + rest;
        }
    }
    return stored;
}

std::string renamedFromFiles(const Family &family, std::string name)
{
    for (const auto &[inMemory, inFiles] : family.files.renamed)
        name = withFirstReplaced(std::move(name), inFiles, inMemory);
    return name;
}

std::string renamedForFiles(const Family &family, std::string name)
{
    for (const auto &[inMemory, inFiles] : family.files.renamed)
        name = withFirstReplaced(std::move(name), inMemory, inFiles);
    return name;
}

std::string canonicalName(const Family &family, const std::string &stored)
{
    const std::string name = renamedFromFiles(family, withoutTextPrefix(stored));
    // A model saved without its head lacks the outer "model." or "transformer.".
    const std::string_view embedding = family.nameOf("token_embd");
    const std::string outer(embedding.substr(0, embedding.find('.') + 1));
    return name.starts_with(outer) || name.starts_with(headModule) ? name : outer + name;
}

bool isDerivedTensor(std::string_view name)
{
    return name.ends_with(".rotary_emb.inv_freq") || name.ends_with(".attn.bias")
           || name.ends_with(".attn.masked_bias");
}

bool liesBesideDecoder(const ModelConfig &config, const std::string &stored)
{
    const Family &family = *config.family;
    const std::string name = canonicalName(family, stored);
    const std::string layers = filled("%1.", family.nameOf("blk"));
    if (!name.starts_with(layers))
        return name.starts_with("model.mtp.")
               || (config.wrapper && withoutTextPrefix(stored) == stored && !name.starts_with(headModule));

    const size_t end = name.find('.', layers.size());
    const int64_t index = parseInteger(name.substr(layers.size(), end - layers.size())).value_or(-1);
    const int64_t count = std::ssize(config.layers);
    if (index < 0 || end == std::string::npos)
        return false;
    if (index >= count)
        return index - count < valueOr<int32_t>(config.source, "num_nextn_predict_layers", 0);
    return index >= count - valueOr<int32_t>(config.source, "num_kv_shared_layers", 0)
           && std::ranges::any_of(std::array{"attn_k", "attn_v", "attn_k_norm"}, [&](const char *role) {
                  return name.substr(end).starts_with(filled(".%1.", family.nameOf(role)));
              });
}

} // namespace luthier
