#include "core/base/encoding.h"

#include "core/base/error.h"
#include "core/base/utf8.h"

#include <algorithm>
#include <cerrno>
#include <iconv.h>
#include <memory>

namespace luthier {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

Error undecodable(const fs::path &path, int64_t line)
{
    return badInput(tr("This line holds bytes that are not text in the file's encoding."),
                    tr("%1, line %2", path, line), tr("Save the file again as UTF-8."));
}

/// The encoding that the first bytes announce, or null. Without a mark, a wide encoding shows in the zero bytes of
/// its first character, which is ASCII in every format read here.
const char *announcedEncoding(std::string_view head)
{
    if (head.starts_with("\xFF\xFE\0\0"sv))
        return "UTF-32LE";
    if (head.starts_with("\0\0\xFE\xFF"sv))
        return "UTF-32BE";
    if (head.starts_with("\xFF\xFE") || (head.size() >= 2 && head[0] != 0 && head[1] == 0))
        return "UTF-16LE";
    if (head.starts_with("\xFE\xFF") || (head.size() >= 2 && head[0] == 0 && head[1] != 0))
        return "UTF-16BE";
    return head.starts_with(utf8Mark) ? "UTF-8" : nullptr;
}

/// True for UTF-8, false for a file with no UTF-8 sequence in it beyond ASCII.
bool isUtf8(const File &file, const fs::path &path, bool isCut)
{
    int64_t line = 1;
    int64_t firstBadLine = 0;
    bool sawSequence = false;
    const auto scan = [&](std::string_view text) {
        for (size_t position = 0; position < text.size();) {
            if (static_cast<unsigned char>(text[position]) < 0x80)
                line += text[position++] == '\n' ? 1 : 0;
            else if (utf8::next(text, position) != utf8::invalid)
                sawSequence = true;
            else if (firstBadLine == 0)
                firstBadLine = line;
        }
        if (sawSequence && firstBadLine != 0)
            throw undecodable(path, firstBadLine);
    };
    std::string pending;
    file.readBlocks([&](std::string_view block) {
        pending += block;
        const size_t length = utf8::completeLength(pending);
        scan(std::string_view(pending).substr(0, length));
        pending.erase(0, length);
    });
    scan(isCut ? "" : pending);
    return firstBadLine == 0;
}

File converted(const File &file, const char *encoding, const fs::path &path, bool isCut)
{
    iconv_t opened = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<intptr_t>(opened) == -1)
        throw failure(tr("This system cannot read %1 text.", encoding), path, tr("Save the file as UTF-8."));
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

    File result = File::temporary();
    std::string pending;
    int64_t line = 1;
    bool atStart = true;
    file.readBlocks([&](std::string_view block) {
        pending += block;
        std::string output(pending.size() * 3, '\0');
        char *in = pending.data();
        char *out = output.data();
        size_t inLeft = pending.size();
        size_t outLeft = output.size();
        const bool bad = iconv(opened, &in, &inLeft, &out, &outLeft) == static_cast<size_t>(-1) && errno != EINVAL;
        output.resize(output.size() - outLeft);
        line += std::ranges::count(output, '\n');
        if (bad)
            throw undecodable(path, line);
        while (atStart && output.starts_with(utf8Mark))
            output.erase(0, utf8Mark.size());
        atStart = false;
        result.write(output);
        pending.erase(0, pending.size() - inLeft);
    });
    if (!pending.empty() && !isCut)
        throw undecodable(path, line);
    return result;
}

} // namespace

File asUtf8(File file, const fs::path &path, bool isCut)
{
    if (const char *encoding = announcedEncoding(file.readAt(0, 4)))
        return converted(file, encoding, path, isCut);
    if (!isUtf8(file, path, isCut))
        return converted(file, "WINDOWS-1252", path, isCut);
    return file;
}

std::string readTextFile(const fs::path &path, uint64_t maxBytes)
{
    std::string bytes = readFile(path, maxBytes);
    if (!announcedEncoding(bytes) && utf8::findInvalid(bytes) == std::string::npos)
        return bytes;
    const File file = asUtf8(File(path, File::Mode::Read), path);
    return file.readAt(0, file.size());
}

} // namespace luthier
