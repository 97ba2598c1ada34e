#include "core/model/configfile.h"

#include "core/base/encoding.h"

#include <cmath>

namespace luthier {

Json parseConfigText(std::string_view text)
{
    std::string json;
    bool inString = false;
    while (!text.empty()) {
        const std::string_view word = text[0] == '-' ? "-Infinity" : "Infinity";
        const bool isBare = !inString && text.starts_with(word);
        const std::string_view piece = isBare ? word : text.substr(0, inString && text[0] == '\\' ? 2 : 1);
        if (isBare)
            json += Json{{"__float__", word}}.dump();
        else
            json += piece;
        inString = inString != (piece == "\"");
        text.remove_prefix(piece.size());
    }
    return parseJson(json);
}

Json readConfigFile(const fs::path &path)
{
    try {
        Json file = parseConfigText(readTextFile(path, 16 << 20));
        if (!file.is_object())
            throw JsonError(tr("This file should hold one JSON object."), 1);
        return file;
    } catch (const JsonError &error) {
        throw badInput(error.problem(), tr("%1, line %2", path, error.line()), tr("Restore it, or download it again."));
    }
}

Json decodedInfinity(const Json &value)
{
    const Json word = value.is_object() ? value.value("__float__", Json()) : Json();
    return word == "Infinity" ? Json(HUGE_VAL) : word == "-Infinity" ? Json(-HUGE_VAL) : value;
}

} // namespace luthier
