#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace luthier::jinja {

struct Token {
    enum class Kind { Text, OpenOutput, OpenStatement, Close, Name, String, Number, Symbol, End };

    Kind kind;
    std::string text; ///< for a string, with its escapes resolved
    int line;
};

/// Splits a template, applying white-space control with trim_blocks and lstrip_blocks on, as Transformers does.
/// `line` follows the progress, so that the caller can place an error.
std::vector<Token> lex(std::string_view source, int &line);

} // namespace luthier::jinja
