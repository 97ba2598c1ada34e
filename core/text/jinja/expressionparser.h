#pragma once

#include "core/text/jinja/lexer.h"
#include "core/text/jinja/syntax.h"

namespace luthier::jinja {

/// Walks the tokens and reads expressions, with Jinja's precedence. `line` follows the progress.
class ExpressionParser
{
public:
    ExpressionParser(std::vector<Token> tokens, int &line);

    const Token &peek(size_t offset = 0) const;
    const Token &advance();
    /// Whether the next token is this keyword or symbol.
    bool sees(std::string_view word, size_t offset = 0) const;
    bool accept(std::string_view word);
    void expect(std::string_view word);
    std::string expect(Token::Kind kind);

    Expression parseExpression();
    /// Without a trailing "if", which a for loop keeps for itself.
    Expression parseOr();
    /// One expression, or several with commas.
    Expression parseTuple();

private:
    Expression parseAnd();
    Expression parseNot();
    Expression parseComparison();
    Expression parseArithmetic(size_t level);
    Expression parseUnary(bool withFilters);
    Expression parsePrimary();
    Expression parsePostfix(Expression operand);
    Expression parseSubscript(Expression operand);
    Expression parseTest(Expression operand);
    std::vector<Expression> parseArguments(Expression first);
    std::vector<Expression> parseItems(std::string_view closer);
    [[noreturn]] void unexpected() const;

    std::vector<Token> m_tokens;
    size_t m_position = 0;
    int m_depth = 0;
    int &m_line;
};

Expression literal(Value value);

} // namespace luthier::jinja
