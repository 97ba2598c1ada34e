#include "core/engine/load/storedfeatures.h"

#include "core/base/system.h"
#include "core/engine/cpu/instructions.h"
#include "core/engine/gpu/card.h"
#include "core/tasks/models/featurecache.h"
#include "core/tasks/models/integrity.h"

#include <ATen/Parallel.h>
#include <torch/version.h>

namespace luthier {
namespace {

class StoredFeatures final : public FeatureStore
{
public:
    StoredFeatures(FeatureCache cache, std::string encoder)
        : m_cache(std::move(cache))
        , m_encoder(std::move(encoder))
    {
    }

    bool has(const ImageRun &run) const override { return m_cache.has(keyOf(run)); }
    bool read(const ImageRun &run, const at::Tensor &values) override
    {
        return m_cache.read(keyOf(run), {static_cast<char *>(values.data_ptr()), values.nbytes()});
    }
    void write(const ImageRun &run, const at::Tensor &values) override { m_cache.write(keyOf(run), bytesOf(values)); }

private:
    std::string keyOf(const ImageRun &run) const { return filled("%1 %2 %3", m_encoder, run.image->key(), run.tile); }

    FeatureCache m_cache;
    std::string m_encoder;
};

/// All that decides the rounding, so that a kept result is the very one that would be computed.
std::string arithmeticOf(const Compute &compute)
{
    const std::string device = compute.device.is_cpu() ? filled("%1 %2", cpu::instructionSet(), at::get_num_threads())
                                                       : filled("cuda %1", gpu::computeCapability());
    return filled("%1 %2 %3 %4 %5", version(), TORCH_VERSION, device, storedTypeOf(compute.type),
                  static_cast<int>(compute.route));
}

} // namespace

void keepFeaturesOnDisk(const Decoder &decoder, const ModelFiles &files)
{
    if (auto cache = decoder.imageReader() ? FeatureCache::inHome() : std::nullopt)
        decoder.imageReader()->keepFeaturesIn(std::make_shared<StoredFeatures>(
            std::move(*cache), filled("%1 %2", encoderChecksum(files), arithmeticOf(decoder.compute()))));
}

} // namespace luthier
