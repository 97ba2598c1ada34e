#include "core/base/image.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <numbers>
#include <numeric>

namespace luthier {
namespace {

double filterReach(ResizeFilter filter)
{
    return filter == ResizeFilter::Lanczos ? 3 : filter == ResizeFilter::Bicubic ? 2 : 1;
}

double filterValue(ResizeFilter filter, double distance)
{
    const double x = std::abs(distance);
    if (x >= filterReach(filter))
        return 0;
    if (filter == ResizeFilter::Bilinear)
        return 1 - x;
    if (filter == ResizeFilter::Bicubic) // Keys's, with a = -1/2
        return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : ((-0.5 * x + 2.5) * x - 4) * x + 2;
    const double angle = std::numbers::pi * x;
    return x == 0 ? 1 : 3 * std::sin(angle) * std::sin(angle / 3) / (angle * angle);
}

/// With another precision, a value would now and then be rounded the other way than by Pillow.
constexpr int weightBits = 22;

/// The neighbouring inputs that one output is a weighted mean of.
struct Taps {
    int64_t first;
    std::vector<int32_t> weights;
};

Taps tapsOf(int64_t output, int64_t inputs, int64_t outputs, ResizeFilter filter)
{
    const double step = static_cast<double>(inputs) / static_cast<double>(outputs);
    const double stretch = std::max(step, 1.0);
    const double centre = (static_cast<double>(output) + 0.5) * step;
    const auto edge = [&](double side) {
        return std::clamp<int64_t>(std::llround(centre + side * filterReach(filter) * stretch), 0, inputs);
    };
    Taps taps{edge(-1)};
    std::vector<double> weights;
    for (int64_t input = taps.first; input < edge(1); ++input)
        weights.push_back(filterValue(filter, (static_cast<double>(input) + 0.5 - centre) / stretch));
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (const double weight : weights)
        taps.weights.push_back(static_cast<int32_t>(std::lround(weight / sum * (1 << weightBits))));
    return taps;
}

/// Whole rows at a time, which the compiler turns into vectors.
Pixels resizedDown(const Pixels &image, int64_t height, ResizeFilter filter)
{
    const int64_t length = 3 * image.size.width;
    Pixels result{{image.size.width, height}, std::vector<uint8_t>(length * height)};
    std::vector<int32_t> sums(length);
    for (int64_t row = 0; row < height; ++row) {
        const Taps taps = tapsOf(row, image.size.height, height, filter);
        std::ranges::fill(sums, 1 << (weightBits - 1));
        for (const uint8_t *line = &image.values[taps.first * length]; const int32_t weight : taps.weights) {
            std::transform(sums.begin(), sums.end(), line, sums.begin(),
                           [weight](int32_t sum, uint8_t value) { return sum + weight * value; });
            line += length;
        }
        std::ranges::transform(sums, &result.values[row * length],
                               [](int32_t sum) { return std::clamp(sum >> weightBits, 0, 255); });
    }
    return result;
}

Pixels turned(const Pixels &image)
{
    constexpr int64_t band = 32; // of rows, whose lines stay in the cache
    const auto [width, height] = image.size;
    Pixels result{{height, width}, std::vector<uint8_t>(image.values.size())};
    for (int64_t first = 0; first < height; first += band) {
        for (int64_t column = 0; column < width; ++column) {
            for (int64_t row = first; row < std::min(height, first + band); ++row)
                std::copy_n(&image.values[3 * (row * width + column)], 3, &result.values[3 * (column * height + row)]);
        }
    }
    return result;
}

Pixels cropped(const Pixels &image, int64_t left, int64_t top, ImageSize size)
{
    Pixels result{size, std::vector<uint8_t>(3 * size.area())};
    for (int64_t row = 0; row < size.height; ++row)
        std::copy_n(&image.values[3 * ((top + row) * image.size.width + left)], 3 * size.width,
                    &result.values[3 * row * size.width]);
    return result;
}

} // namespace

Pixels resized(Pixels image, ImageSize size, ResizeFilter filter)
{
    if (size.width != image.size.width)
        image = turned(resizedDown(turned(image), size.width, filter));
    return size.height == image.size.height ? std::move(image) : resizedDown(image, size.height, filter);
}

FittedImage::FittedImage(Image image, ImageFit fit)
    : m_image(std::move(image))
    , m_fit(std::move(fit))
    , m_key(std::format("{} {} {}", m_image.digest, static_cast<int>(m_fit.filter), m_fit.endsWithWhole))
{
    std::vector sizes = m_fit.resizes;
    sizes.insert(sizes.end(), {m_fit.tile, m_fit.tokens});
    for (const ImageSize size : sizes)
        m_key += std::format(" {}x{}", size.width, size.height);
    for (size_t colour = 0; colour < 3; ++colour)
        m_key += std::format(" {} {}", m_fit.scales[colour], m_fit.offsets[colour]);
}

void FittedImage::makeTiles() const
{
    Pixels whole = m_image.decode();
    for (const ImageSize size : m_fit.resizes)
        whole = resized(std::move(whole), size, m_fit.filter);
    m_tiles.clear();
    for (int64_t top = 0; top < whole.size.height; top += m_fit.tile.height) {
        for (int64_t left = 0; left < whole.size.width; left += m_fit.tile.width)
            m_tiles.push_back(cropped(whole, left, top, m_fit.tile));
    }
    if (m_fit.endsWithWhole)
        m_tiles.push_back(resized(std::move(whole), m_fit.tile, m_fit.filter));
}

void FittedImage::prepareTiles() const
{
    const std::scoped_lock lock(m_mutex);
    if (m_tiles.empty())
        makeTiles();
}

Pixels FittedImage::takeTile(int64_t index) const
{
    const std::scoped_lock lock(m_mutex);
    if (m_tiles.empty() || m_tiles.at(index).values.empty())
        makeTiles();
    return std::exchange(m_tiles.at(index), {});
}

std::vector<Image> imagesOf(const ImageRuns &runs)
{
    std::vector<Image> images;
    for (const ImageRun &run : runs) {
        if (run.tile == 0)
            images.push_back(run.image->image());
    }
    return images;
}

int64_t lengthWithSameImages(int64_t length, std::span<const ImageRun> one, std::span<const ImageRun> other)
{
    for (size_t index = 0; index < one.size() && one[index].start < length; ++index) {
        const ImageRun &run = one[index];
        if (run.end() > length || index >= other.size() || other[index].tile != run.tile
            || other[index].image->key() != run.image->key())
            return run.start;
    }
    return length;
}

} // namespace luthier
