#include "core/text/imageprocessor.h"

#include "core/base/disk.h"
#include "core/base/strings.h"
#include "core/model/modelfolder.h"

#include <cmath>

namespace luthier {

struct ImageProcessor::Kind {
    std::array<std::string_view, 2> classes; ///< how the names of Transformers' start
    const char *marker;
    const char *placeholder;
    const char *defaults; ///< JSON
    /// Sets the resizes, the tile and its tokens.
    void (*fit)(const Json &settings, ImageSize size, ImageFit &fit);
    /// `run` is one tile's placeholders.
    std::string (*text)(const ImageFit &fit, const std::string &run);
    /// The keys to change for a limit.
    Json (*limit)(const Json &settings, int64_t tokens);
};

namespace {

constexpr const char *outerFile = "processor_config.json";
constexpr const char *ownFile = "preprocessor_config.json";
constexpr int64_t longestSide = 1 << 15;

Error unsupportedProcessor(const Message &what)
{
    return badInput(tr("This model's settings for images have %1, which Luthier does not support.", what), {},
                    tr("Restore its preprocessor_config.json, or choose another model."));
}

Error tooFewImageTokens(int64_t least)
{
    return badInput(tr("With this model, an image takes at least %1 tokens.", least), {}, tr("Raise it."));
}

int64_t sizeIn(const Json &settings, const char *place, int64_t most = longestSide)
{
    const Json value = settings.value(Json::json_pointer(place), Json());
    if (!value.is_number_integer() || value < 1 || value > most)
        throw unsupportedProcessor(filled("%1 = %2", replaceAll(place + 1, "/", "."), value.dump()));
    return value;
}

double real(int64_t count)
{
    return static_cast<double>(count);
}

/// The multiple of `step` that `round` gives.
int64_t multipleOf(int64_t step, double value, double (*round)(double))
{
    return step * static_cast<int64_t>(round(value / real(step)));
}

ImageSize squareOf(const Json &settings, const char *place)
{
    const auto side = std::llround(std::sqrt(sizeIn(settings, place)));
    if (side * side != sizeIn(settings, place))
        throw unsupportedProcessor(filled("%1 = %2", place + 1, sizeIn(settings, place)));
    return {side, side};
}

/// With the longer side at this length, and the other rounded down.
ImageSize withLongerSide(ImageSize size, int64_t length)
{
    const double ratio = real(size.width) / real(size.height);
    return size.width >= size.height ? ImageSize{length, static_cast<int64_t>(real(length) / ratio)}
                                     : ImageSize{static_cast<int64_t>(real(length) * ratio), length};
}

void fitInTiles(const Json &settings, ImageSize size, ImageFit &fit)
{
    const int64_t side = sizeIn(settings, "/max_image_size/longest_edge", 4096);
    ImageSize first = withLongerSide(size, sizeIn(settings, "/size/longest_edge", 4096));
    int64_t &shorter = size.width >= size.height ? first.height : first.width;
    shorter = std::max<int64_t>(1, shorter + shorter % 2);

    fit.tile = {side, side};
    fit.tokens = squareOf(settings, "/image_seq_len");
    const auto inTiles = [&](int64_t length) {
        return multipleOf(side, real(std::max<int64_t>(1, length)), std::ceil);
    };
    const ImageSize second = withLongerSide(first, inTiles(std::max(first.width, first.height)));
    const bool splits = settings.at("do_image_splitting");
    fit.resizes = {first, splits ? ImageSize{inTiles(second.width), inTiles(second.height)} : fit.tile};
    fit.endsWithWhole = fit.grid().area() > 1;
}

void fitInArea(const Json &settings, ImageSize size, ImageFit &fit)
{
    constexpr int64_t mostElongated = 200;
    if (std::max(size.width, size.height) > mostElongated * std::min(size.width, size.height))
        throw badInput(
            tr("An image has %1 by %2 pixels, and this model reads none so narrow.", size.width, size.height), {},
            tr("Crop it, or put it on a wider background."));
    const int64_t step = sizeIn(settings, "/patch_size", 64) * sizeIn(settings, "/merge_size", 8);
    const double least = real(sizeIn(settings, "/size/shortest_edge", 1 << 26));
    const double most = real(sizeIn(settings, "/size/longest_edge", 1 << 26));
    const double width = real(size.width);
    const double height = real(size.height);
    fit.tile = {multipleOf(step, width, std::nearbyint), multipleOf(step, height, std::nearbyint)};
    if (real(fit.tile.area()) > most) {
        const double excess = std::sqrt(width * height / most);
        fit.tile = {std::max(step, multipleOf(step, width / excess, std::floor)),
                    std::max(step, multipleOf(step, height / excess, std::floor))};
    } else if (real(fit.tile.area()) < least) {
        const double lack = std::sqrt(least / (width * height));
        fit.tile = {multipleOf(step, width * lack, std::ceil), multipleOf(step, height * lack, std::ceil)};
    }
    fit.resizes = {fit.tile};
    fit.tokens = {fit.tile.width / step, fit.tile.height / step};
}

void fitInSquare(const Json &settings, ImageSize, ImageFit &fit)
{
    if (valueOr(settings, "do_pan_and_scan", false))
        throw unsupportedProcessor("do_pan_and_scan");
    fit.tile = {sizeIn(settings, "/size/width", 4096), sizeIn(settings, "/size/height", 4096)};
    fit.resizes = {fit.tile};
    fit.tokens = squareOf(settings, "/image_seq_length");
}

void fitInBudget(const Json &settings, ImageSize size, ImageFit &fit)
{
    const int64_t step = sizeIn(settings, "/patch_size", 64) * sizeIn(settings, "/pooling_kernel_size", 8);
    const int64_t budget = sizeIn(settings, "/max_soft_tokens", 4096);
    const double factor = std::sqrt(real(budget * step * step) / real(size.area()));
    fit.tokens = {multipleOf(step, factor * real(size.width), std::floor) / step,
                  multipleOf(step, factor * real(size.height), std::floor) / step};
    if (fit.tokens.height == 0)
        fit.tokens = {std::min(size.width / size.height, budget), 1};
    else if (fit.tokens.width == 0)
        fit.tokens = {1, std::min(size.height / size.width, budget)};
    fit.tile = {step * fit.tokens.width, step * fit.tokens.height};
    fit.resizes = {fit.tile};
}

const std::array<ImageProcessor::Kind, 4> processorKinds{{
    {.classes = {"Idefics3", "SmolVLM"},
     .marker = "<image>",
     .placeholder = "<image>",
     .defaults = R"({"resample": 1, "size": {"longest_edge": 1456}, "max_image_size": {"longest_edge": 364},
                     "do_image_splitting": true, "image_seq_len": 169})",
     .fit = fitInTiles,
     .text =
         [](const ImageFit &fit, const std::string &run) {
             constexpr std::string_view edge = "<fake_token_around_image>";
             std::string text;
             for (int64_t row = 1; row <= fit.grid().height && fit.endsWithWhole; ++row) {
                 for (int64_t column = 1; column <= fit.grid().width; ++column)
                     text += std::format("{}<row_{}_col_{}>{}", edge, row, column, run);
                 text += row == fit.grid().height ? "\n\n" : "\n";
             }
             return std::format("{0}{1}<global-img>{2}{1}", text, edge, run);
         },
     .limit =
         [](const Json &settings, int64_t tokens) {
             const int64_t each = sizeIn(settings, "/image_seq_len");
             if (tokens < each)
                 throw tooFewImageTokens(each);
             const int64_t across = std::max<int64_t>(1, static_cast<int64_t>(std::sqrt(tokens / each - 1)));
             const int64_t length = across * sizeIn(settings, "/max_image_size/longest_edge");
             return Json{{"size", {{"longest_edge", std::min(length, sizeIn(settings, "/size/longest_edge"))}}}};
         }},
    {.classes = {"Qwen2VL", "Qwen3VL"},
     .marker = "<|image_pad|>",
     .placeholder = "<|image_pad|>",
     .defaults = R"({"resample": 3, "size": {"shortest_edge": 3136, "longest_edge": 1003520}, "patch_size": 14,
                     "merge_size": 2, "image_mean": [0.48145466, 0.4578275, 0.40821073],
                     "image_std": [0.26862954, 0.26130258, 0.27577711]})",
     .fit = fitInArea,
     .text = [](const ImageFit &, const std::string &run) { return run; },
     .limit =
         [](const Json &settings, int64_t tokens) {
             const int64_t step = sizeIn(settings, "/patch_size", 64) * sizeIn(settings, "/merge_size", 8);
             const int64_t most = std::min(tokens * step * step, sizeIn(settings, "/size/longest_edge", 1 << 26));
             // A small image is rounded up, which must not take it past the limit.
             const int64_t least = std::min(most / 4, sizeIn(settings, "/size/shortest_edge", 1 << 26));
             return Json{{"size", {{"shortest_edge", least}, {"longest_edge", most}}}};
         }},
    {.classes = {"Gemma3Image", "Gemma3Processor"},
     .marker = "<start_of_image>",
     .placeholder = "<image_soft_token>",
     .defaults = R"({"resample": 2, "size": {"height": 224, "width": 224}, "image_seq_length": 256})",
     .fit = fitInSquare,
     .text = [](const ImageFit &,
                const std::string &run) { return "\n\n<start_of_image>" + run + "<end_of_image>\n\n"; },
     .limit =
         [](const Json &settings, int64_t tokens) {
             if (tokens < sizeIn(settings, "/image_seq_length"))
                 throw tooFewImageTokens(sizeIn(settings, "/image_seq_length"));
             return Json::object();
         }},
    {.classes = {"Gemma4Image", "Gemma4Processor"},
     .marker = "<|image|>",
     .placeholder = "<|image|>",
     .defaults = R"({"resample": 3, "do_normalize": false, "image_mean": [0, 0, 0], "image_std": [1, 1, 1],
                     "patch_size": 16, "pooling_kernel_size": 3, "max_soft_tokens": 280})",
     .fit = fitInBudget,
     .text = [](const ImageFit &, const std::string &run) { return "<|image>" + run + "<image|>"; },
     .limit =
         [](const Json &settings, int64_t tokens) {
             constexpr int64_t least = 70; // Transformers takes only this, doubled a few times
             if (tokens < least)
                 throw tooFewImageTokens(least);
             const auto budget = least * static_cast<int64_t>(std::bit_floor<uint64_t>(tokens / least));
             return Json{{"max_soft_tokens", std::min(budget, sizeIn(settings, "/max_soft_tokens"))}};
         }},
}};

/// Transformers 5 keeps them within the whole processor's file, and prefers those.
Json *ownSettingsIn(std::map<std::string, Json> &files)
{
    if (files.contains(outerFile) && valueOr(files[outerFile], "image_processor", Json()).is_object())
        return &files[outerFile]["image_processor"];
    return files.contains(ownFile) ? &files[ownFile] : nullptr;
}

} // namespace

std::optional<ImageProcessor> ImageProcessor::read(const fs::path &folder)
{
    ImageProcessor processor;
    for (const char *name : processorFiles) {
        if (isThere(folder / name))
            processor.m_files[name] = readJsonFile(folder / name);
    }
    const Json *own = ownSettingsIn(processor.m_files);
    if (!own)
        return std::nullopt;
    const Json name = valueOr(*own, "image_processor_type", valueOr(*own, "processor_class", Json()));
    const auto *kind = std::ranges::find_if(processorKinds, [&](const Kind &each) {
        return name.is_string() && std::ranges::any_of(each.classes, [&](std::string_view start) {
                   return name.get_ref<const std::string &>().starts_with(start);
               });
    });
    if (kind == processorKinds.end())
        return std::nullopt;
    processor.m_kind = kind;

    Json &settings = processor.m_settings;
    settings = {{"do_resize", true},
                {"do_rescale", true},
                {"rescale_factor", 1.0 / 255},
                {"do_normalize", true},
                {"image_mean", {0.5, 0.5, 0.5}},
                {"image_std", {0.5, 0.5, 0.5}}};
    settings.update(Json::parse(kind->defaults));
    for (const Json &given :
         {*own, processor.m_files.contains(outerFile) ? processor.m_files[outerFile] : Json::object()}) {
        for (const auto &[key, value] : given.items()) {
            if (!value.is_null() && key != "image_processor")
                settings[key] = value;
        }
    }
    for (const auto &[older, key] : {std::pair{"min_pixels", "shortest_edge"}, {"max_pixels", "longest_edge"}}) {
        if (settings.contains(older) && settings["size"].is_object())
            settings["size"][key] = settings[older];
    }
    return processor;
}

ImageProcessor ImageProcessor::limitedTo(int64_t tokens) const
{
    ImageProcessor limited = *this;
    const Json changes = m_kind->limit(m_settings, tokens);
    limited.m_settings.update(changes);
    for (Json *own :
         {ownSettingsIn(limited.m_files), limited.m_files.contains(ownFile) ? &limited.m_files[ownFile] : nullptr}) {
        if (!own)
            continue;
        own->update(changes);
        for (const char *older : {"min_pixels", "max_pixels"})
            own->erase(older);
    }
    return limited;
}

ImageFit ImageProcessor::fit(ImageSize size) const
{
    return interpretJson(ownFile, [&] {
        if (m_settings.at("do_resize") != true)
            throw unsupportedProcessor("do_resize = false");
        ImageFit result{.filter = static_cast<ResizeFilter>(sizeIn(m_settings, "/resample", 3))};
        m_kind->fit(m_settings, size, result);
        const auto ofColour = [&](const char *key, size_t colour) -> double {
            const Json &values = m_settings.at(key);
            return values.is_array() ? values.at(colour) : values;
        };
        const bool normalises = m_settings.at("do_normalize");
        for (size_t colour = 0; colour < 3; ++colour) {
            const double spread = normalises ? ofColour("image_std", colour) : 1;
            const double unit = m_settings.at("do_rescale") == true ? m_settings.at("rescale_factor").get<double>() : 1;
            result.scales[colour] = static_cast<float>(unit / spread);
            result.offsets[colour] = normalises ? static_cast<float>(-ofColour("image_mean", colour) / spread) : 0;
        }
        return result;
    });
}

const char *ImageProcessor::marker() const
{
    return m_kind->marker;
}

const char *ImageProcessor::placeholder() const
{
    return m_kind->placeholder;
}

std::string ImageProcessor::textFor(const ImageFit &fit) const
{
    std::string run;
    for (int64_t token = 0; token < fit.tokens.area(); ++token)
        run += m_kind->placeholder;
    return m_kind->text(fit, run);
}

void ImageProcessor::saveTo(const fs::path &folder) const
{
    for (const auto &[name, settings] : m_files)
        writeJsonFile(folder / name, settings);
}

} // namespace luthier
