#pragma once

#include <optional>
#include <string>

namespace luthier {

inline constexpr const char *teacherKeyVariable = "LUTHIER_TEACHER_KEY";

/// URL#NAME: a model behind an OpenAI-compatible service.
struct ServiceAddress {
    std::string url; ///< without /chat/completions or a last slash
    std::string model;

    static bool isOne(std::string_view teacher);
    /// Nothing for a model on this computer. Refuses an address that could hold a secret, without repeating it.
    static std::optional<ServiceAddress> parse(std::string_view teacher);
};

} // namespace luthier
