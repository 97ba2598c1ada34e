#include "core/base/images/imagefile.h"

#include "core/base/checksum/checksum.h"
#include "core/base/disk.h"
#include "core/base/images/formats.h"
#include "core/base/strings.h"

namespace luthier {
namespace {

Message imageCalled(const std::string &reference)
{
    return isDataUrl(reference) ? tr("An embedded image") : tr("The image %1", reference);
}

Error damagedImage(const std::string &reference)
{
    return badInput(tr("%1 is damaged or cut short.", imageCalled(reference)), {}, tr("Save it again."));
}

std::string imageBytesOf(const std::string &reference)
{
    if (isDataUrl(reference)) {
        constexpr std::string_view opening = ";base64,";
        const size_t at = reference.find(opening);
        auto bytes =
            at == reference.npos ? std::nullopt : fromBase64(std::string_view(reference).substr(at + opening.size()));
        if (!bytes)
            throw damagedImage(reference);
        return std::move(*bytes);
    }
    if (!isImagePath(reference))
        throw badInput(tr("An image is given as the address %1, and Luthier fetches none.", inQuotes(reference)), {},
                       tr("Download it, and give its file or a data: URL."));
    if (!isThere(reference) || !fs::is_regular_file(reference))
        throw badInput(tr("%1 is missing.", imageCalled(reference)), {},
                       tr("Check its path. In a data file, a path starts at that file's folder."));
    if (fs::file_size(reference) > maxImageBytes)
        throw badInput(tr("%1 is larger than the limit of %2 MiB.", imageCalled(reference), maxImageBytes >> 20), {},
                       tr("Scale it down."));
    return readFile(reference, maxImageBytes);
}

/// Without its opacity. `size` is as stored.
Pixels upright(const std::vector<uint8_t> &stored, ImageSize size, int orientation)
{
    const bool swapsAxes = orientation > 4;
    const bool runsLeft = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool runsUp = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Pixels pixels{swapsAxes ? ImageSize{size.height, size.width} : size, std::vector<uint8_t>(3 * size.area())};
    for (int64_t row = 0; row < size.height; ++row) {
        const int64_t y = runsUp ? size.height - 1 - row : row;
        for (int64_t column = 0; column < size.width; ++column) {
            const int64_t x = runsLeft ? size.width - 1 - column : column;
            std::copy_n(&stored[4 * (row * size.width + column)], 3,
                        &pixels.values[3 * (swapsAxes ? x * size.height + y : y * size.width + x)]);
        }
    }
    return pixels;
}

/// Transformers' loader drops the opacity, which would leave nothing of such a picture.
bool showsOnlyByOpacity(const std::vector<uint8_t> &stored)
{
    bool variesInOpacity = false;
    for (size_t at = 0; at < stored.size(); at += 4) {
        if (!std::equal(&stored[at], &stored[at + 3], stored.begin()))
            return false;
        variesInOpacity |= stored[at + 3] != stored[3];
    }
    return variesInOpacity;
}

} // namespace

bool isImageFile(const fs::path &path)
{
    constexpr std::array extensions{".jpg", ".jpeg", ".png", ".webp"};
    return std::ranges::count(extensions, asciiLower(path.extension().string())) > 0
           && !path.filename().string().starts_with('.');
}

bool isDataUrl(std::string_view reference)
{
    return reference.starts_with("data:");
}

bool isImagePath(std::string_view reference)
{
    return !isDataUrl(reference) && !contains(reference, "://");
}

std::optional<std::string> imageAsDataUrl(std::string_view bytes)
{
    const ImageFormat *format = imageFormatOf(bytes);
    if (!format)
        return std::nullopt;
    return std::format("data:{};base64,{}", format->mediaType, inBase64(bytes));
}

Image openImage(const std::string &reference)
{
    const std::string bytes = imageBytesOf(reference);
    const ImageFormat *format = imageFormatOf(bytes);
    if (!format)
        throw badInput(tr("%1 is not a JPEG, PNG or WebP file.", imageCalled(reference)), {},
                       tr("Save it as one of those."));
    const ImageSize size = format->sizeOf(bytes).value_or(ImageSize());
    if (size.width < 1 || size.height < 1)
        throw damagedImage(reference);
    if (size.width > maxImagePixels / size.height)
        throw badInput(tr("%1 has %2 by %3 pixels, and the limit is %4 million.", imageCalled(reference), size.width,
                          size.height, maxImagePixels / 1'000'000),
                       {}, tr("Scale it down."));
    const int orientation = exifOrientation(format->exifOf(bytes));
    const std::string digest = Checksum().add(bytes).finish();

    const auto decode = [=] {
        const std::string now = imageBytesOf(reference);
        if (Checksum().add(now).finish() != digest)
            throw badInput(tr("%1 has changed while it was in use.", imageCalled(reference)), {},
                           tr("Restore it, or start again."));
        std::vector<uint8_t> stored(4 * size.area());
        if (!format->decode(now, size, stored.data()))
            throw damagedImage(reference);
        if (showsOnlyByOpacity(stored))
            throw badInput(
                tr("%1 is drawn only in its transparency, which a model does not see.", imageCalled(reference)), {},
                tr("Save it on a background."));
        return upright(stored, size, orientation);
    };
    return {orientation > 4 ? ImageSize{size.height, size.width} : size, digest, decode,
            isDataUrl(reference) ? "" : reference};
}

} // namespace luthier
