#pragma once

#include "core/base/file.h"

#include <memory>
#include <optional>
#include <span>

struct evp_md_ctx_st;

namespace luthier {

std::string inBase64(std::string_view bytes);
/// Passes over white space. Nothing if it is malformed.
std::optional<std::string> fromBase64(std::string_view text);
/// In lower case.
std::string inHex(std::span<const unsigned char> bytes);

class Checksum
{
public:
    enum class Algorithm { Sha256, Sha1 };

    explicit Checksum(Algorithm algorithm = Algorithm::Sha256);

    Checksum &add(std::string_view bytes);
    Checksum &addFile(const fs::path &path);
    Checksum &addStart(const File &file, uint64_t length);
    /// The digest in lower-case hex. Ends the sum.
    std::string finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st *)> m_context;
};

} // namespace luthier
