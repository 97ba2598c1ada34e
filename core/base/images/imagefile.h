#pragma once

#include "core/base/file.h"
#include "core/base/image.h"

#include <optional>

// An image is named by a reference: the path of its file, or a data: URL that holds it. Errors have no place.
namespace luthier {

constexpr int64_t maxImagePixels = 100'000'000;
constexpr uint64_t maxImageBytes = uint64_t{64} << 20;

/// By its name.
bool isImageFile(const fs::path &path);
bool isDataUrl(std::string_view reference);
/// Whether it is neither a data: URL nor any other.
bool isImagePath(std::string_view reference);
/// Nothing unless these are the bytes of a JPEG, PNG or WebP file.
std::optional<std::string> imageAsDataUrl(std::string_view bytes);

/// Reads the header. Refuses an image that is missing, of another format or past the limits, and any other URL.
Image openImage(const std::string &reference);

} // namespace luthier
