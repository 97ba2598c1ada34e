#include "core/text/schema/checkedschema.h"

#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/text/schema/stringpattern.h"

#include <map>
#include <set>

namespace luthier {
namespace {

using Keywords = std::set<std::string, std::less<>>;

const Keywords remarks{"title",    "description", "default",  "examples",  "example",    "$schema",
                       "$comment", "$id",         "readOnly", "writeOnly", "deprecated", "discriminator"};
/// These stand alone, as the grammar would pass over whatever else restricts the value.
const Keywords wholeRules{"$ref", "anyOf", "enum", "const"};
const std::map<std::string, Keywords, std::less<>> rulesOfType{
    {"object", {"properties", "required", "additionalProperties"}},
    {"array", {"items", "prefixItems", "minItems", "maxItems"}},
    {"string", {"minLength", "maxLength", "pattern", "format"}},
    {"number", {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"}}};
const Keywords formats{"date", "time", "date-time", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"};

Error unsupportedRule(const Message &what, const std::string &place)
{
    return badInput(tr("Luthier cannot make every reply obey %1.", what), tr("The schema, at %1", place),
                    tr("Leave it out of the schema, and check it in your program."));
}

Error malformedSchema(const std::string &place)
{
    return badInput(tr("This is not a JSON schema."), tr("The schema, at %1", place), tr("Correct it."));
}

/// Empty if the keyword belongs to none.
std::string typeRuledBy(const std::string &keyword)
{
    const auto found =
        std::ranges::find_if(rulesOfType, [&](const auto &entry) { return entry.second.contains(keyword); });
    return found == rulesOfType.end() ? "" : found->first;
}

void checkKeywords(Json &schema, const std::string &place)
{
    Keywords rules;
    for (const auto &[keyword, value] : schema.items()) {
        if (wholeRules.contains(keyword) || !typeRuledBy(keyword).empty())
            rules.insert(keyword);
        else if (keyword != "type" && keyword != "$defs" && keyword != "definitions" && !remarks.contains(keyword))
            throw unsupportedRule(inQuotes(keyword), place);
        constexpr int64_t longestCount = 100'000;
        if ((keyword.ends_with("Items") || keyword.ends_with("Length")) && value.is_number() && value > longestCount)
            throw unsupportedRule(filled("%1 = %2", keyword, value.dump()), place);
    }
    for (const std::string &rule : rules) {
        const bool standsAlone = wholeRules.contains(rule) || rule == "pattern" || rule == "format";
        for (const std::string &other : standsAlone ? rules : Keywords()) {
            if (other != rule && (wholeRules.contains(rule) || typeRuledBy(other) == "string"))
                throw unsupportedRule(tr("%1 together with %2", inQuotes(rule), inQuotes(other)), place);
        }
    }
    if (schema.contains("format")
        && !(schema["format"].is_string() && formats.contains(schema["format"].get<std::string>())))
        throw unsupportedRule(filled("format = %1", schema["format"].dump()), place);
    if (!schema.contains("type") && !rules.empty() && !typeRuledBy(*rules.begin()).empty())
        schema["type"] = typeRuledBy(*rules.begin());
}

void rewritePattern(Json &schema, const std::string &place)
{
    if (const std::string pattern = patternOfFormat(schema.value("format", "")); !pattern.empty()) {
        schema.erase("format");
        schema["pattern"] = pattern;
    }
    if (!schema.contains("pattern"))
        return;
    const auto plain =
        schema["pattern"].is_string() ? plainPattern(schema["pattern"].get<std::string>()) : std::nullopt;
    if (!plain)
        throw unsupportedRule(filled("pattern = %1", schema["pattern"].dump()), place);
    schema["pattern"] = *plain;
}

void checkPart(Json &schema, const std::string &place)
{
    if (schema == true)
        return;
    if (!schema.is_object())
        throw malformedSchema(place);
    checkKeywords(schema, place);
    rewritePattern(schema, place);
    for (const Json &name : schema.value("required", Json::array())) {
        if (!name.is_string() || !schema.value("properties", Json::object()).is_object())
            throw malformedSchema(place + "/required");
        if (!schema["properties"].contains(name))
            schema["properties"][name.get<std::string>()] = schema.value("additionalProperties", Json(true));
    }
    // A further property could repeat the name of a listed one.
    if (schema.contains("properties") && !schema["properties"].empty())
        schema["additionalProperties"] = false;
    for (const auto &[keyword, value] : schema.items()) {
        const bool isList = keyword == "anyOf" || keyword == "prefixItems";
        if (isList || keyword == "properties" || keyword == "$defs" || keyword == "definitions") {
            if (isList ? !value.is_array() : !value.is_object())
                throw malformedSchema(filled("%1/%2", place, keyword));
            for (const auto &[name, part] : value.items())
                checkPart(part, filled("%1/%2/%3", place, keyword, name));
        } else if ((keyword == "items" || keyword == "additionalProperties") && value != false) {
            checkPart(value, filled("%1/%2", place, keyword));
        } else if (keyword == "$ref" && !(value.is_string() && value.get<std::string>().starts_with('#'))) {
            throw unsupportedRule(filled("$ref = %1", value.dump()), place);
        }
    }
}

} // namespace

Json checkedSchema(const Json &schema)
{
    if (constexpr size_t maxBytes = 128 * 1024; jsonLine(schema).size() > maxBytes)
        throw badInput(tr("The schema is longer than %1.", formatBytes(maxBytes)), {}, tr("Shorten it."));
    Json checked = schema;
    checkPart(checked, "#");
    return checked;
}

} // namespace luthier
