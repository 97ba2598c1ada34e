#include "core/engine/train/imageprefetch.h"

#include "core/base/units.h"
#include "core/engine/nn/decoder.h"

namespace luthier {

ImagePrefetch::ImagePrefetch(const Policy &policy, std::span<const Example> examples)
{
    std::vector<std::shared_ptr<const FittedImage>> images;
    uint64_t bytes = 0;
    for (const Example &example : examples) {
        for (const ImageRun &run : example.images) {
            if (run.tile > 0 || bytes > 256 * mebibyte
                || !policy.decoder->imageReader()->needsPixels(run, policy.adapter))
                continue;
            images.push_back(run.image);
            bytes += 3 * run.image->fit().tile.area() * run.image->fit().tileCount();
        }
    }
    if (images.empty())
        return;
    m_worker = std::jthread([images = std::move(images)](const std::stop_token &stop) {
        try {
            for (size_t index = 0; index < images.size() && !stop.stop_requested(); ++index)
                images[index]->prepareTiles();
        } catch (const std::exception &) {
            return;
        }
    });
}

} // namespace luthier
