#pragma once

#include "core/base/image.h"
#include "core/base/json.h"

namespace luthier {

/// What a model's processor does with an image: how it is scaled and cut, and which tokens stand for it.
class ImageProcessor
{
public:
    /// Nothing if the folder has no settings for images, or has those of a processor that Luthier does not know.
    static std::optional<ImageProcessor> read(const fs::path &folder);

    /// With its settings lowered, if need be, until no image takes more tokens than this. Errors have no place.
    ImageProcessor limitedTo(int64_t tokens) const;

    /// Refuses settings that Luthier would not honour. Errors have no place.
    ImageFit fit(ImageSize size) const;

    /// What the chat template writes for an image, and what takes its place.
    const char *marker() const;
    std::string textFor(const ImageFit &fit) const;
    /// The token that is repeated for a tile, and whose embedding the encoder replaces.
    const char *placeholder() const;

    /// So that Transformers' processor does the same.
    void saveTo(const fs::path &folder) const;

    /// The processor's own keys, with its defaults.
    const Json &settings() const { return m_settings; }

    struct Kind;

private:
    const Kind *m_kind = nullptr;
    std::map<std::string, Json> m_files; ///< by name
    Json m_settings;
};

} // namespace luthier
