#include "core/data/rowimages.h"

#include "core/base/disk.h"
#include "core/base/images/imagefile.h"
#include "core/base/strings.h"
#include "core/data/dataset.h"
#include "core/data/messages.h"

#include <set>

namespace luthier {
namespace {

size_t markersIn(const Json &message)
{
    return split(message["content"].get_ref<const std::string &>(), imageMarker).size() - 1;
}

Error miscountedImages(size_t images, size_t places)
{
    return badInput(tr("There are %1 images for %2 places that ask for one.", images, places), {},
                    tr("Give one image for each %1 or part of the type image.", imageMarker));
}

bool isJsonText(const Json &cell)
{
    if (!cell.is_string())
        return false;
    const std::string_view text = trimmed(cell.get_ref<const std::string &>());
    return text.find_first_of("[{") == 0 && Json::accept(text);
}

std::string referenceOf(const Json &image)
{
    if (image.is_string())
        return std::string(trimmed(image.get_ref<const std::string &>()));
    for (const char *key : {"bytes", "url", "path", "src"}) {
        if (const Json value = image.is_object() ? image.value(key, Json()) : Json(); !value.is_null())
            return referenceOf(value);
    }
    throw badInput(tr("An image is neither a path nor the bytes of a JPEG, PNG or WebP file."), {},
                   tr("Correct the row."));
}

bool mayNameImages(const std::string &key)
{
    constexpr std::array names{"file_name", "image_path", "image_paths", "image_file", "image_url", "img"};
    return std::ranges::count(names, key) > 0;
}

void collectPaths(const Json &value, bool isWithinImages, const std::string &column, std::set<std::string> &paths)
{
    if (isJsonText(value))
        return collectPaths(unpacked(value), isWithinImages, column, paths);
    if (value.is_string() && isWithinImages && !isDataUrl(value.get_ref<const std::string &>()))
        paths.insert(referenceOf(value));
    if (!value.is_structured())
        return;
    const bool isPart =
        value.is_object() && (value.value("type", Json()) == "image" || value.value("type", Json()) == "input_image");
    for (const auto &[name, inner] : value.items()) {
        const std::string key = columnKey(name);
        const bool namesImages = key == "image" || key == "images" || mayNameImages(key) || key == column;
        collectPaths(inner, isWithinImages || isPart || namesImages, column, paths);
    }
}

} // namespace

std::vector<std::string> imagesInCell(const Json &cell)
{
    if (isJsonText(cell))
        return imagesInCell(unpacked(cell));
    if (cell.is_string() && trimmed(cell.get_ref<const std::string &>()).starts_with("['"))
        throw badInput(tr("This row holds a list as Python prints it, which is not JSON."), {},
                       tr("Write the cell with json.dumps(), or save the rows as JSONL."));
    std::vector<std::string> references;
    for (const Json &image : cell.is_array() ? cell : Json::array({cell})) {
        if (!isBlankCell(image))
            references.push_back(referenceOf(image));
    }
    return references;
}

std::optional<Json> imageOfPart(const Json &part)
{
    const Json type = part.is_object() ? part.value("type", Json()) : Json();
    if (type != "image" && type != "image_url" && type != "input_image")
        return std::nullopt;
    for (const char *key : {"image", "image_url", "url", "path"}) {
        if (const Json image = part.value(key, Json()); !isBlankCell(image))
            return Json(referenceOf(image));
    }
    return part.value("index", Json()).is_number_unsigned() ? part["index"] : Json();
}

void settleImagesOf(Json &message, Json images)
{
    if (images.empty())
        return;
    if (message["role"] == "assistant")
        throw badInput(tr("A reply holds an image, and a model can only read them."), {},
                       tr("Move it to the user's message."));
    auto &content = message["content"].get_ref<std::string &>();
    if (const size_t markers = markersIn(message); markers == 0) {
        for (size_t index = 0; index < images.size(); ++index)
            content.insert(0, imageMarker);
    } else if (markers != images.size()) {
        throw miscountedImages(images.size(), markers);
    }
    message["images"] = std::move(images);
}

void placeImages(Json &messages, const std::vector<std::string> &images)
{
    std::vector<Json *> places;
    for (Json &message : messages) {
        if (!images.empty() && !hasImages(message) && message["role"] != "assistant")
            settleImagesOf(message, Json(markersIn(message), Json()));
        if (!hasImages(message))
            continue;
        for (Json &image : message["images"]) {
            if (!image.is_string())
                places.push_back(&image);
        }
    }
    const auto asking = std::ranges::find(messages, "user", [](const Json &message) { return message["role"]; });
    if (places.empty() && asking != messages.end() && std::ranges::none_of(messages, hasImages))
        return settleImagesOf(*asking, images);

    std::set<size_t> used;
    for (size_t next = 0; Json *place : places) {
        const size_t index = place->is_null() ? next : place->get<size_t>();
        if (index >= images.size())
            throw miscountedImages(images.size(), std::max(places.size(), index + 1));
        used.insert(index);
        *place = images[index];
        ++next;
    }
    if (used.size() != images.size())
        throw miscountedImages(images.size(), used.size());
}

bool looksLikeImageColumn(const std::string &name, const Json &cell)
{
    const Json &first = cell.is_array() && !cell.empty() ? cell[0] : cell;
    return mayNameImages(columnKey(name)) && first.is_string()
           && (isImageFile(first.get<std::string>()) || isDataUrl(first.get_ref<const std::string &>()));
}

ImageRoot::ImageRoot(fs::path folder)
    : m_folder(std::move(folder))
{
    for (fs::path above = m_folder; above.has_relative_path() && m_top.empty(); above = above.parent_path()) {
        if (isThere(above / markFile))
            m_top = above;
    }
}

std::string ImageRoot::resolve(const std::string &reference) const
{
    const std::string path = reference.starts_with("file://") ? reference.substr(7) : reference;
    if (!isImagePath(path))
        return reference;
    return path.starts_with('/') ? m_top.string() + path : (m_folder / replaceAll(path, "\\", "/")).string();
}

void ImageRoot::resolveIn(Json &messages) const
{
    for (Json &message : messages) {
        if (!hasImages(message))
            continue;
        for (Json &reference : message["images"])
            reference = resolve(reference.get_ref<const std::string &>());
    }
}

std::vector<fs::path> imageFilesOf(const DataFiles &files, const std::string &column, const std::string &encoding)
{
    std::set<fs::path> found;
    for (const fs::path &file : files.imageFolder.empty() ? files.paths : std::vector<fs::path>()) {
        const auto rows = openRows(file, withColumnHints({.encoding = encoding}, {.images = column}));
        std::set<std::string> references;
        for (size_t index = 0; index < rows->size(); ++index) {
            try {
                collectPaths(rows->row(index), false, columnKey(column.substr(column.rfind('.') + 1)), references);
            } catch (const Error &) {
                continue; // the run reports it, or leaves it out
            }
        }
        const ImageRoot root(file.parent_path());
        for (const std::string &reference : references) {
            const fs::path path = fs::path(root.resolve(reference)).lexically_normal();
            if (isThere(path) && fs::is_regular_file(path)
                && imageAsDataUrl(File(path, File::Mode::Read).readAt(0, 16)))
                found.insert(path);
        }
    }
    return {found.begin(), found.end()};
}

} // namespace luthier
