#include "core/base/images/formats.h"

#include "core/base/strings.h"

#include <png.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include <csetjmp>
#include <cstring>

namespace luthier {
namespace {

constexpr std::string_view exifLabel("Exif\0\0", 6);

const uint8_t *dataOf(std::string_view bytes)
{
    return reinterpret_cast<const uint8_t *>(bytes.data());
}

/// 0 past the end.
size_t numberAt(std::string_view bytes, size_t place, size_t length, bool isBigEndian = true)
{
    size_t number = 0;
    for (size_t i = 0; i < length && place + length <= bytes.size(); ++i)
        number = number << 8 | dataOf(bytes)[place + (isBigEndian ? i : length - 1 - i)];
    return number;
}

using JpegReader = std::unique_ptr<void, void (*)(tjhandle)>;

/// Cameras write files that the library warns of, but in which nothing is lost.
bool succeeded(const JpegReader &reader, int result)
{
    return result == 0
           || (tj3GetErrorCode(reader.get()) == TJERR_WARNING
               && std::ranges::any_of(
                   std::array{"extraneous bytes", "JFIF revision", "Invalid SOS", "ICC"},
                   [&](const char *words) { return contains(tj3GetErrorStr(reader.get()), words); }));
}

JpegReader jpegHeaderOf(std::string_view bytes)
{
    JpegReader reader(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    if (reader && !succeeded(reader, tj3DecompressHeader(reader.get(), dataOf(bytes), bytes.size())))
        reader.reset();
    return reader;
}

const ImageFormat jpeg{
    "image/jpeg", [](std::string_view bytes) { return bytes.starts_with("\xFF\xD8\xFF"); },
    [](std::string_view bytes) -> std::optional<ImageSize> {
        const JpegReader reader = jpegHeaderOf(bytes);
        if (!reader)
            return std::nullopt;
        return ImageSize{tj3Get(reader.get(), TJPARAM_JPEGWIDTH), tj3Get(reader.get(), TJPARAM_JPEGHEIGHT)};
    },
    [](std::string_view bytes) {
        for (size_t at = 2; at + 4 < bytes.size() && bytes[at] == '\xFF' && bytes[at + 1] != '\xDA';
             at += 2 + numberAt(bytes, at + 2, 2)) {
            if (bytes[at + 1] == '\xE1' && bytes.substr(at + 4).starts_with(exifLabel))
                return bytes.substr(at + 4, numberAt(bytes, at + 2, 2));
        }
        return std::string_view();
    },
    [](std::string_view bytes, ImageSize size, uint8_t *values) {
        constexpr int mostScans = 500; // real files have about ten, and each takes a pass
        const JpegReader reader = jpegHeaderOf(bytes);
        if (!reader || tj3Set(reader.get(), TJPARAM_SCANLIMIT, mostScans) != 0)
            return false;
        const int space = tj3Get(reader.get(), TJPARAM_COLORSPACE);
        const bool isInks = space == TJCS_CMYK || space == TJCS_YCCK;
        if (!succeeded(reader, tj3Decompress8(reader.get(), dataOf(bytes), bytes.size(), values, 0,
                                              isInks ? TJPF_CMYK : TJPF_RGBA)))
            return false;
        for (uint8_t *pixel = values; isInks && pixel < values + 4 * size.area(); pixel += 4) {
            for (int colour = 0; colour < 3; ++colour) // Adobe stores what each ink leaves of the white
                pixel[colour] = static_cast<uint8_t>((pixel[colour] * pixel[3] + 127) / 255);
            pixel[3] = 255;
        }
        return true;
    }};

/// libpng reports an error by jumping, so nothing in here may need a destructor.
bool readPng(png_structp reader, png_infop info, std::string_view *rest, ImageSize size, uint8_t *values)
{
    if (setjmp(png_jmpbuf(reader)) != 0)
        return false;
    png_set_read_fn(reader, rest, [](png_structp own, png_bytep to, size_t count) {
        auto &unread = *static_cast<std::string_view *>(png_get_io_ptr(own));
        if (count > unread.size())
            png_error(own, "");
        std::memcpy(to, unread.data(), count);
        unread.remove_prefix(count);
    });
    png_read_info(reader, info);
    png_set_expand(reader);
    png_set_strip_16(reader);
    png_set_gray_to_rgb(reader);
    png_set_add_alpha(reader, 255, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(reader);
    png_read_update_info(reader, info);
    if (std::cmp_not_equal(png_get_rowbytes(reader, info), 4 * size.width))
        return false;
    for (int64_t row = 0; row < passes * size.height; ++row)
        png_read_row(reader, values + 4 * size.width * (row % size.height), nullptr);
    return true;
}

const ImageFormat png{
    "image/png", [](std::string_view bytes) { return bytes.starts_with("\x89PNG\r\n\x1A\n"); },
    [](std::string_view bytes) -> std::optional<ImageSize> {
        if (bytes.size() < 24 || bytes.substr(12, 4) != "IHDR")
            return std::nullopt;
        return ImageSize{static_cast<int64_t>(numberAt(bytes, 16, 4)), static_cast<int64_t>(numberAt(bytes, 20, 4))};
    },
    [](std::string_view bytes) {
        for (size_t at = 8; at + 8 < bytes.size(); at += 12 + numberAt(bytes, at, 4)) {
            if (bytes.substr(at + 4, 4) == "eXIf")
                return bytes.substr(at + 8, numberAt(bytes, at, 4));
        }
        return std::string_view();
    },
    [](std::string_view bytes, ImageSize size, uint8_t *values) {
        png_structp reader = png_create_read_struct(
            PNG_LIBPNG_VER_STRING, nullptr, [](png_structp own, png_const_charp) { png_longjmp(own, 1); },
            [](png_structp, png_const_charp) {});
        png_infop info = png_create_info_struct(reader);
        const bool isRead = info && readPng(reader, info, &bytes, size, values);
        png_destroy_read_struct(&reader, &info, nullptr);
        return isRead;
    }};

const ImageFormat webp{"image/webp",
                       [](std::string_view bytes) {
                           return bytes.size() > 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
                       },
                       [](std::string_view bytes) -> std::optional<ImageSize> {
                           int width = 0;
                           int height = 0;
                           if (WebPGetInfo(dataOf(bytes), bytes.size(), &width, &height) == 0)
                               return std::nullopt;
                           return ImageSize{width, height};
                       },
                       [](std::string_view bytes) {
                           for (size_t at = 12; at + 8 < bytes.size();
                                at += 8 + (numberAt(bytes, at + 4, 4, false) + 1) / 2 * 2) {
                               if (bytes.substr(at, 4) == "EXIF")
                                   return bytes.substr(at + 8, numberAt(bytes, at + 4, 4, false));
                           }
                           return std::string_view();
                       },
                       [](std::string_view bytes, ImageSize size, uint8_t *values) {
                           return WebPDecodeRGBAInto(dataOf(bytes), bytes.size(), values, 4 * size.area(),
                                                     static_cast<int>(4 * size.width))
                                  != nullptr;
                       }};

} // namespace

const ImageFormat *imageFormatOf(std::string_view bytes)
{
    for (const ImageFormat *format : {&jpeg, &png, &webp}) {
        if (format->opens(bytes))
            return format;
    }
    return nullptr;
}

int exifOrientation(std::string_view exif)
{
    constexpr size_t orientationTag = 0x112;
    const std::string_view tiff = exif.substr(exif.starts_with(exifLabel) ? exifLabel.size() : 0);
    const auto number = [&](size_t place, size_t length) {
        return numberAt(tiff, place, length, tiff.starts_with("MM"));
    };
    const size_t table = number(4, 4);
    for (size_t index = 0, entry = table + 2; index < number(table, 2); ++index, entry += 12) {
        if (number(entry, 2) != orientationTag)
            continue;
        const size_t value = number(entry + 8, number(entry + 2, 2) == 4 ? 4 : 2); // a long, or as is usual a short
        return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
    }
    return 1;
}

} // namespace luthier
