#pragma once

#include "core/base/image.h"

#include <optional>

namespace luthier {

/// One kind of image file. A function that fails gives nothing.
struct ImageFormat {
    const char *mediaType;
    bool (*opens)(std::string_view bytes);
    /// As stored, before any turn.
    std::optional<ImageSize> (*sizeOf)(std::string_view bytes);
    /// The bytes of its EXIF notes; empty if it has none.
    std::string_view (*exifOf)(std::string_view bytes);
    /// Into red, green, blue and opacity.
    bool (*decode)(std::string_view bytes, ImageSize size, uint8_t *values);
};

/// By its first bytes. Null unless it is JPEG, PNG or WebP.
const ImageFormat *imageFormatOf(std::string_view bytes);

/// From 1, which is upright, to 8.
int exifOrientation(std::string_view exif);

} // namespace luthier
