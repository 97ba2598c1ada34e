#pragma once

#include "core/engine/generate/generator.h"
#include "core/engine/load/ggufmodel.h"
#include "core/engine/nn/adapter.h"
#include "core/engine/serve/room.h"
#include "core/model/modelfiles.h"
#include "core/tasks/models/modellocation.h"
#include "core/tasks/plan/chatservice.h"
#include "core/text/schema/schemafilter.h"

#include <list>

namespace luthier {

/// A tokenizer and template, with the adapter that they came with, if any.
struct ModelVariant {
    ChatFormat format;
    std::optional<Adapter> adapter;
    std::optional<int64_t> cacheKey; ///< see GenerationRequest
    std::unique_ptr<SchemaFilters> schemas;

    std::shared_ptr<TokenFilter> filterFor(const Json &schema);
};

/// Weights in memory, and all that generates from them.
struct ResidentBase {
    ResidentBase(std::string identity, const FrozenWeights &weights, Quantization quantization, const Compute &compute,
                 const StopCheck &stopRequested);

    std::string key;
    ReplyRoom room;
    Decoder decoder;
    Generator generator{decoder};
    std::map<std::string, std::shared_ptr<ModelVariant>> variants;
    bool isKept = false;
};

/// Loads the models that requests name, and lets go of those that are no longer asked for.
class ResidentModels
{
public:
    struct Found {
        ResidentBase *base; ///< lasts at least for as long as it generates
        std::shared_ptr<ModelVariant> variant;
    };

    ResidentModels(const Loading &loading, Watcher watcher);

    /// `tell` hears of downloading and loading.
    Found find(const std::string &model, const NoticeSink &tell);
    /// See ChatService::keep().
    Found keep(const std::string &model);
    std::list<ResidentBase> &bases() { return m_bases; }

private:
    ResidentBase &baseOf(const ModelLocation &location, const NoticeSink &tell);

    Compute m_compute;
    Quantization m_forced;
    Watcher m_watcher;
    std::list<ResidentBase> m_bases; ///< the last used first
    std::map<std::string, Found> m_kept;
};

} // namespace luthier
