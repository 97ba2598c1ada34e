#include "core/base/zip/zipreader.h"

#include "core/base/units.h"

#include <zip.h>

namespace luthier {

ZipReader::ZipReader(fs::path path)
    : m_path(std::move(path))
    , m_archive(nullptr, zip_discard)
{
    int code = 0;
    m_archive.reset(zip_open(m_path.c_str(), ZIP_RDONLY, &code));
    if (m_archive)
        return;
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw damaged(reason.c_str());
}

Error ZipReader::damaged(const char *reason) const
{
    return badInput(tr("This file is damaged (%1).", reason), m_path, tr("Save it again, or get another copy."));
}

std::vector<std::string> ZipReader::names(size_t most) const
{
    std::vector<std::string> names;
    while (const char *name = names.size() < most ? zip_get_name(m_archive.get(), names.size(), 0) : nullptr)
        names.emplace_back(name);
    return names;
}

std::optional<std::string> ZipReader::read(const std::string &name) const
{
    zip_stat_t facts;
    if (zip_stat(m_archive.get(), name.c_str(), ZIP_FL_NOCASE, &facts) != 0)
        return std::nullopt;
    if (facts.size > maxZipPartBytes)
        throw badInput(tr("A part of this file unpacks to more than %1 MiB.", maxZipPartBytes / mebibyte), m_path,
                       tr("Split it into smaller files."));
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> part(zip_fopen_index(m_archive.get(), facts.index, 0),
                                                                  zip_fclose);
    if (!part)
        throw damaged(zip_strerror(m_archive.get()));
    std::string bytes(facts.size, '\0');
    char beyond = 0; // the checksum is compared only on a read at the end
    if (zip_fread(part.get(), bytes.data(), bytes.size()) != std::ssize(bytes)
        || zip_fread(part.get(), &beyond, 1) != 0)
        throw damaged(name.c_str());
    return bytes;
}

} // namespace luthier
