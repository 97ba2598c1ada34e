#include "core/base/encoding.h"
#include "core/base/images/imagefile.h"
#include "core/base/strings.h"
#include "core/data/rows/rowsource.h"

#include <map>

namespace luthier {
namespace {

class ImageRows : public RowSource
{
public:
    explicit ImageRows(const DataFiles &files)
        : m_folder(files.imageFolder)
    {
        for (const fs::path &path : files.paths) {
            if (isImageFile(path))
                m_images.push_back(path);
            else
                m_captions.emplace(fs::path(path).replace_extension(), path);
        }
    }

    size_t size() const override { return m_images.size(); }
    Message place(size_t index) const override { return m_images[index].string(); }
    bool isWhole() const override { return true; }

    Json row(size_t index) const override
    {
        const fs::path relative = m_images[index].lexically_relative(m_folder);
        if (m_captions.empty())
            return {{"image", relative.string()}, {"label", relative.parent_path().filename().string()}};
        const auto caption = m_captions.find(fs::path(m_images[index]).replace_extension());
        const std::string text = caption == m_captions.end() ? "" : readTextFile(caption->second, maxRowBytes);
        return {{"image", relative.string()}, {"caption", trimmed(withUnixLines(text))}};
    }

private:
    fs::path m_folder;
    std::vector<fs::path> m_images;
    std::map<fs::path, fs::path> m_captions; ///< by their path without its extension
};

} // namespace

std::unique_ptr<RowSource> openImageRows(const DataFiles &files)
{
    return std::make_unique<ImageRows>(files);
}

} // namespace luthier
