#include "core/base/checksum/checksum.h"

#include "core/base/error.h"
#include "core/base/units.h"

#include <openssl/evp.h>

#include <algorithm>
#include <array>
#include <vector>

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

Checksum &Checksum::addStart(const File &file, uint64_t length)
{
    for (uint64_t offset = 0; offset < length; offset += mebibyte)
        add(file.readAt(offset, std::min(mebibyte, length - offset)));
    return *this;
}

std::string Checksum::finish()
{
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    unsigned length = 0;
    require(EVP_DigestFinal_ex(m_context.get(), digest.data(), &length) == 1);
    return inHex({digest.data(), length});
}

std::string inHex(std::span<const unsigned char> bytes)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const unsigned char byte : bytes)
        hex.append({digits[byte >> 4], digits[byte & 15]});
    return hex;
}

std::string inBase64(std::string_view bytes)
{
    const std::vector<unsigned char> input(bytes.begin(), bytes.end());
    std::vector<unsigned char> text((input.size() + 2) / 3 * 4 + 1);
    const int length = EVP_EncodeBlock(text.data(), input.data(), static_cast<int>(input.size()));
    return {text.begin(), text.begin() + length};
}

std::optional<std::string> fromBase64(std::string_view text)
{
    const std::unique_ptr<EVP_ENCODE_CTX, void (*)(EVP_ENCODE_CTX *)> context(EVP_ENCODE_CTX_new(),
                                                                              EVP_ENCODE_CTX_free);
    std::string bytes(text.size() / 4 * 3 + 64, '\0');
    auto *output = reinterpret_cast<unsigned char *>(bytes.data());
    int length = 0;
    int last = 0;
    EVP_DecodeInit(context.get());
    if (EVP_DecodeUpdate(context.get(), output, &length, reinterpret_cast<const unsigned char *>(text.data()),
                         static_cast<int>(text.size()))
            < 0
        || EVP_DecodeFinal(context.get(), output + length, &last) < 0)
        return std::nullopt;
    bytes.resize(length + last);
    return bytes;
}

} // namespace luthier
