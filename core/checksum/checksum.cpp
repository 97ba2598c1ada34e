#include "core/checksum/checksum.h"

#include "core/base/error.h"

#include <array>
#include <openssl/evp.h>

namespace luthier {
namespace {

void require(bool succeeded)
{
    if (!succeeded)
        throw failure(tr("OpenSSL could not compute a checksum."), {}, tr("Check this system's OpenSSL policy."));
}

} // namespace

Checksum::Checksum(Algorithm algorithm)
    : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    const EVP_MD *type = algorithm == Algorithm::Sha256 ? EVP_sha256() : EVP_sha1();
    require(m_context && EVP_DigestInit_ex(m_context.get(), type, nullptr) == 1);
}

Checksum &Checksum::add(std::string_view bytes)
{
    require(EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()) == 1);
    return *this;
}

Checksum &Checksum::addFile(const fs::path &path)
{
    File(path, File::Mode::Read).readBlocks([this](std::string_view block) { add(block); });
    return *this;
}

std::string Checksum::finish()
{
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    unsigned length = 0;
    require(EVP_DigestFinal_ex(m_context.get(), digest.data(), &length) == 1);
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (unsigned i = 0; i < length; ++i)
        hex.append({digits[digest[i] >> 4], digits[digest[i] & 15]});
    return hex;
}

} // namespace luthier
