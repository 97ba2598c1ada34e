#pragma once

#include "core/base/error.h"
#include "core/base/file.h"

#include <nlohmann/json.hpp>

namespace luthier {

/// Keeps keys in file order, which chat templates depend on. Finding a key takes linear time.
using Json = nlohmann::ordered_json;
/// For objects with very many keys: vocabularies and tensor tables.
using JsonTable = nlohmann::json;

constexpr int maxJsonDepth = 64;
constexpr int maxJsonKeys = 20'000; ///< in one object of a Json

/// Text that is not JSON, or is past a limit.
class JsonError : public Error
{
public:
    JsonError(const std::string &problem, int64_t line);
    int64_t line() const { return m_line; } ///< within the text, from 1

private:
    int64_t m_line;
};

Json parseJson(std::string_view text);
JsonTable parseJsonTable(std::string_view text);

/// These read a file that holds one object, and name the file and line in errors.
Json readJsonFile(const fs::path &path);
JsonTable readJsonTableFile(const fs::path &path);
void writeJsonFile(const fs::path &path, const Json &value);

/// One line, with its line break. Bytes that are not UTF-8 become U+FFFD.
std::string jsonLine(const Json &value);

/// JSON has no NaN or infinity, so those become the strings "NaN", "Infinity" and "-Infinity".
Json jsonNumber(double value);

/// The value under `key`, or `fallback` if it is absent or null.
template <typename T, typename Object>
T valueOr(const Object &object, std::string_view key, T fallback)
{
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? std::move(fallback) : found->template get<T>();
}

/// Runs `read`, and reports a missing key or a value of the wrong type as a fault of the file.
template <typename Read>
auto interpretJson(const fs::path &path, const Read &read)
{
    try {
        return read();
    } catch (const Json::exception &exception) {
        const std::string_view text = exception.what();
        throw badInput(tr("This file is not laid out as expected: %1.", text.substr(text.find(' ') + 1)), path,
                       tr("Restore it, or download it again."));
    } catch (const Error &error) {
        throw error.where().empty() ? error.at(path) : error;
    }
}

} // namespace luthier
