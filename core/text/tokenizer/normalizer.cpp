#include "core/text/tokenizer/normalizer.h"

#include "core/base/strings.h"
#include "core/text/tokenizer/pattern.h"

#include <algorithm>
#include <map>
#include <utf8proc.h>

namespace luthier {
namespace {

std::string unicodeForm(const std::string &text, int options)
{
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; }))
        return text;
    utf8proc_uint8_t *mapped = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t *>(text.data()), std::ssize(text), &mapped,
                     static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE));
    const std::unique_ptr<void, void (*)(void *)> owner(mapped, std::free);
    if (length < 0) // the text is valid UTF-8, which leaves only this
        throw std::bad_alloc();
    return {reinterpret_cast<const char *>(mapped), static_cast<size_t>(length)};
}

} // namespace

Normalizer::Normalizer(const JsonTable &description)
{
    static const std::map<std::string, int> unicodeForms{{"NFC", UTF8PROC_COMPOSE},
                                                         {"NFD", UTF8PROC_DECOMPOSE},
                                                         {"NFKC", UTF8PROC_COMPOSE | UTF8PROC_COMPAT},
                                                         {"NFKD", UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT}};
    for (const JsonTable *step : stepsOf(description, "normalizers")) {
        const std::string type = step->at("type");
        if (unicodeForms.contains(type)) {
            m_steps.emplace_back([options = unicodeForms.at(type)](const std::string &text, TextPosition) {
                return unicodeForm(text, options);
            });
        } else if (type == "Prepend") {
            m_steps.emplace_back(
                [prefix = step->at("prepend").get<std::string>()](const std::string &text, TextPosition position) {
                    return text.empty() || position == TextPosition::Continuation ? text : prefix + text;
                });
        } else if (type == "Replace") {
            m_steps.emplace_back(
                [pattern = Pattern::fromJson(step->at("pattern")), content = step->at("content").get<std::string>()](
                    const std::string &text, TextPosition) { return pattern.replaceIn(text, content); });
        } else {
            throw unsupportedComponent(tr("the normalizer %1", inQuotes(type)));
        }
    }
}

std::string Normalizer::apply(std::string_view text, TextPosition position) const
{
    std::string result(text);
    for (const auto &step : m_steps) {
        result = step(result, position);
        checkGrowth(text.size(), result.size());
    }
    return result;
}

} // namespace luthier
