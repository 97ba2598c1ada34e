#pragma once

#include "core/base/token.h"

#include <array>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <string>

namespace luthier {

struct ImageSize {
    int64_t width = 0;
    int64_t height = 0;

    int64_t area() const { return width * height; }
    bool operator==(const ImageSize &) const = default;
};

/// Red, green and blue for each pixel, row after row.
struct Pixels {
    ImageSize size;
    std::vector<uint8_t> values;
};

/// The values are Pillow's, by which a processor's settings name them.
enum class ResizeFilter { Lanczos = 1, Bilinear = 2, Bicubic = 3 };

/// As Pillow does it: across and then down, rounding after each, with a filter that widens when the image shrinks.
Pixels resized(Pixels image, ImageSize size, ResizeFilter filter);

/// A picture whose header has been read.
struct Image {
    ImageSize size;     ///< upright
    std::string digest; ///< of its file's bytes
    /// Refuses a damaged one, and one that has changed since. Errors have no place.
    std::function<Pixels()> decode;
    std::string path; ///< empty if a row holds the image itself
};

/// How an image becomes the tiles that an encoder reads, each of which gives a run of tokens.
struct ImageFit {
    std::vector<ImageSize> resizes; ///< one after another; the last is cut into tiles
    ImageSize tile;
    bool endsWithWhole = false; ///< the last tile is all of the image, small
    ImageSize tokens;           ///< the columns and rows of a tile's
    ResizeFilter filter = ResizeFilter::Bicubic;
    /// The encoder reads value · scale + offset, by colour.
    std::array<float, 3> scales{};
    std::array<float, 3> offsets{};

    ImageSize grid() const { return {resizes.back().width / tile.width, resizes.back().height / tile.height}; }
    int64_t tileCount() const { return grid().area() + (endsWithWhole ? 1 : 0); }
};

/// An image as one model reads it. Safe to use from several threads.
class FittedImage
{
public:
    FittedImage(Image image, ImageFit fit);

    const Image &image() const { return m_image; }
    const ImageFit &fit() const { return m_fit; }
    /// Two with the same key give an encoder the same values.
    const std::string &key() const { return m_key; }

    /// Makes the tiles ahead of their use.
    void prepareTiles() const;
    /// All are made at once, and each is kept only until it is taken.
    Pixels takeTile(int64_t index) const;

private:
    void makeTiles() const;

    Image m_image;
    ImageFit m_fit;
    std::string m_key;
    mutable std::mutex m_mutex;
    mutable std::vector<Pixels> m_tiles;
};

/// The tokens of a text that stand for one tile.
struct ImageRun {
    int64_t start;
    std::shared_ptr<const FittedImage> image;
    int64_t tile;

    int64_t length() const { return image->fit().tokens.area(); }
    int64_t end() const { return start + length(); }
};
using ImageRuns = std::vector<ImageRun>;

/// Each of them once.
std::vector<Image> imagesOf(const ImageRuns &runs);

/// The tokens that ask a model for a reply, and what their images show.
struct Prompt {
    TokenIds ids;
    ImageRuns images;
};

/// How much of two texts' first `length` tokens, which have equal ids, also shows the same whole tiles.
int64_t lengthWithSameImages(int64_t length, std::span<const ImageRun> one, std::span<const ImageRun> other);

} // namespace luthier
