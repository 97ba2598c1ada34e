#include "core/base/zip/zip.h"

#include <memory>
#include <stdexcept>
#include <zip.h>

namespace luthier {

std::string zipOf(const std::map<std::string, std::string> &files, ZipMethod method)
{
    const auto require = [](bool succeeded) {
        if (!succeeded)
            throw std::bad_alloc(); // as all of it happens in memory
    };
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    require(buffer != nullptr);
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr),
                                                           zip_discard);
    require(archive != nullptr);
    zip_source_keep(buffer.get());
    for (const auto &[name, bytes] : files) {
        const zip_int64_t index = zip_file_add(archive.get(), name.c_str(),
                                               zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0), 0);
        require(index >= 0
                && zip_set_file_compression(archive.get(), index,
                                            method == ZipMethod::Store ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 3)
                       == 0);
        constexpr zip_uint16_t firstDay = (1 << 5) | 1; // of 1980
        require(zip_file_set_dostime(archive.get(), index, 0, firstDay, 0) == 0);
    }
    require(zip_close(archive.release()) == 0);

    zip_stat_t facts;
    require(zip_source_stat(buffer.get(), &facts) == 0 && zip_source_open(buffer.get()) == 0);
    std::string bytes(facts.size, '\0');
    require(zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    return bytes;
}

} // namespace luthier
