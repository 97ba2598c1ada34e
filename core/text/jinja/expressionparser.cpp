#include "core/text/jinja/expressionparser.h"

#include "core/base/strings.h"
#include "core/text/jinja/budget.h"

#include <algorithm>

namespace luthier::jinja {
namespace {

using ExpressionKind = Expression::Kind;

Expression node(ExpressionKind kind, std::string name, std::vector<Expression> operands)
{
    Expression expression{.kind = kind, .name = std::move(name), .operands = std::move(operands)};
    for (const Expression &operand : expression.operands)
        expression.height = std::max(expression.height, operand.height + 1);
    // A long chain such as a + b + c + ... is parsed by a loop, but evaluated and freed by recursion.
    if (expression.height > 3 * maxNesting)
        throw templateError(tr("an expression has more than %1 parts in a row", 3 * maxNesting));
    return expression;
}

template <typename... Operands>
std::vector<Expression> listOf(Operands... operands)
{
    std::vector<Expression> list;
    (list.push_back(std::move(operands)), ...);
    return list;
}

Expression negated(Expression operand)
{
    return node(ExpressionKind::Not, {}, listOf(std::move(operand)));
}

} // namespace

Expression literal(Value value)
{
    return {.literal = std::move(value)};
}

ExpressionParser::ExpressionParser(std::vector<Token> tokens, int &line)
    : m_tokens(std::move(tokens))
    , m_line(line)
{
}

const Token &ExpressionParser::peek(size_t offset) const
{
    return m_tokens[std::min(m_position + offset, m_tokens.size() - 1)];
}

const Token &ExpressionParser::advance()
{
    const Token &token = peek();
    ++m_position;
    m_line = token.line;
    return token;
}

bool ExpressionParser::sees(std::string_view word, size_t offset) const
{
    const Token &token = peek(offset);
    return (token.kind == Token::Kind::Name || token.kind == Token::Kind::Symbol) && token.text == word;
}

bool ExpressionParser::accept(std::string_view word)
{
    const bool found = sees(word);
    if (found)
        advance();
    return found;
}

void ExpressionParser::expect(std::string_view word)
{
    if (!accept(word))
        unexpected();
}

std::string ExpressionParser::expect(Token::Kind kind)
{
    if (peek().kind != kind)
        unexpected();
    return advance().text;
}

void ExpressionParser::unexpected() const
{
    m_line = peek().line;
    throw templateError(peek().text.empty() ? tr("a tag ends too early")
                                            : tr("%1 is not expected here", inQuotes(peek().text)));
}

Expression ExpressionParser::parseTuple()
{
    std::vector<Expression> items = listOf(parseExpression());
    if (!sees(","))
        return std::move(items[0]);
    while (accept(",") && !sees(")") && peek().kind != Token::Kind::Close)
        items.push_back(parseExpression());
    return node(ExpressionKind::Tuple, {}, std::move(items));
}

Expression ExpressionParser::parseExpression()
{
    const Nesting nesting(m_depth, maxNesting);
    Expression value = parseOr();
    while (accept("if")) {
        Expression condition = parseOr();
        Expression otherwise = accept("else") ? parseExpression() : literal({});
        value =
            node(ExpressionKind::Conditional, {}, listOf(std::move(condition), std::move(value), std::move(otherwise)));
    }
    return value;
}

Expression ExpressionParser::parseOr()
{
    Expression left = parseAnd();
    while (accept("or"))
        left = node(ExpressionKind::Or, {}, listOf(std::move(left), parseAnd()));
    return left;
}

Expression ExpressionParser::parseAnd()
{
    Expression left = parseNot();
    while (accept("and"))
        left = node(ExpressionKind::And, {}, listOf(std::move(left), parseNot()));
    return left;
}

Expression ExpressionParser::parseNot()
{
    if (!accept("not"))
        return parseComparison();
    const Nesting nesting(m_depth, maxNesting);
    return negated(parseNot());
}

Expression ExpressionParser::parseComparison()
{
    const auto seesComparison = [this] {
        return sees("==") || sees("!=") || sees("<") || sees("<=") || sees(">") || sees(">=") || sees("in")
               || (sees("not") && sees("in", 1));
    };
    Expression left = parseArithmetic(0);
    std::optional<Expression> chain; // a < b < c means a < b and b < c
    while (seesComparison()) {
        const bool negate = accept("not");
        std::string symbol = advance().text;
        Expression right = parseArithmetic(0);
        if (seesComparison() && right.height > 2) // it is about to be copied
            throw templateError(tr("a chain of comparisons is too involved"));
        Expression next = seesComparison() ? right : Expression();
        Expression link = node(ExpressionKind::Binary, std::move(symbol), listOf(std::move(left), std::move(right)));
        link = negate ? negated(std::move(link)) : std::move(link);
        chain = chain ? node(ExpressionKind::And, {}, listOf(std::move(*chain), std::move(link))) : std::move(link);
        left = std::move(next);
    }
    return chain ? std::move(*chain) : std::move(left);
}

Expression ExpressionParser::parseArithmetic(size_t level)
{
    static const std::vector<std::vector<std::string_view>> levels{{"+", "-"}, {"~"}, {"*", "/", "//", "%"}, {"**"}};
    if (level == levels.size())
        return parseUnary(true);
    Expression left = parseArithmetic(level + 1);
    while (std::ranges::any_of(levels[level], [this](std::string_view symbol) { return sees(symbol); })) {
        std::string symbol = advance().text;
        left = node(ExpressionKind::Binary, std::move(symbol), listOf(std::move(left), parseArithmetic(level + 1)));
    }
    return left;
}

Expression ExpressionParser::parseUnary(bool withFilters)
{
    Expression value;
    if (sees("-") || sees("+")) {
        const Nesting nesting(m_depth, maxNesting);
        const int64_t sign = advance().text == "-" ? -1 : 1;
        value = node(ExpressionKind::Binary, "*", listOf(literal(sign), parseUnary(false)));
    } else {
        value = parsePostfix(parsePrimary());
    }
    while (withFilters && (sees("|") || sees("is"))) {
        if (advance().text == "is") {
            value = parseTest(std::move(value));
        } else {
            std::string name = expect(Token::Kind::Name);
            value = node(ExpressionKind::Filter, std::move(name), parseArguments(std::move(value)));
        }
    }
    return value;
}

Expression ExpressionParser::parseTest(Expression operand)
{
    const bool negate = accept("not");
    std::string name = expect(Token::Kind::Name);
    const Token::Kind next = peek().kind;
    const bool bareArgument =
        next == Token::Kind::String || next == Token::Kind::Number || sees("[") || sees("{")
        || (next == Token::Kind::Name && !sees("else") && !sees("or") && !sees("and") && !sees("if"));
    std::vector<Expression> operands = parseArguments(std::move(operand));
    if (bareArgument)
        operands.push_back(parsePostfix(parsePrimary()));
    Expression test = node(ExpressionKind::Test, std::move(name), std::move(operands));
    return negate ? negated(std::move(test)) : std::move(test);
}

Expression ExpressionParser::parsePrimary()
{
    if (peek().kind == Token::Kind::Name) {
        std::string name = advance().text;
        if (name == "true" || name == "True" || name == "false" || name == "False")
            return literal(name.size() == 4);
        return name == "none" || name == "None" ? literal(Value::none())
                                                : node(ExpressionKind::Variable, std::move(name), {});
    }
    if (peek().kind == Token::Kind::String) {
        std::string text;
        while (peek().kind == Token::Kind::String)
            text += advance().text;
        return literal(text);
    }
    if (peek().kind == Token::Kind::Number) {
        const std::string &text = advance().text;
        const auto whole = parseInteger(text);
        return whole ? literal(*whole) : literal(parseNumber(text).value_or(HUGE_VAL));
    }
    if (accept("["))
        return node(ExpressionKind::List, {}, parseItems("]"));
    if (accept("{"))
        return node(ExpressionKind::Dict, {}, parseItems("}"));
    expect("(");
    Expression inner = sees(")") ? node(ExpressionKind::Tuple, {}, {}) : parseTuple();
    expect(")");
    return inner;
}

std::vector<Expression> ExpressionParser::parseItems(std::string_view closer)
{
    std::vector<Expression> items;
    while (!accept(closer)) {
        std::string keyword;
        if (closer == ")" && peek().kind == Token::Kind::Name && sees("=", 1)) {
            keyword = advance().text;
            advance();
        }
        items.push_back(parseExpression());
        items.back().keyword = keyword;
        if (closer == "}") {
            expect(":");
            items.push_back(parseExpression());
        }
        if (!sees(closer))
            expect(",");
    }
    return items;
}

std::vector<Expression> ExpressionParser::parseArguments(Expression first)
{
    std::vector<Expression> operands = accept("(") ? parseItems(")") : std::vector<Expression>();
    operands.insert(operands.begin(), std::move(first));
    return operands;
}

Expression ExpressionParser::parsePostfix(Expression operand)
{
    while (true) {
        if (sees("(")) {
            operand = node(ExpressionKind::Call, {}, parseArguments(std::move(operand)));
        } else if (accept("[")) {
            operand = parseSubscript(std::move(operand));
        } else if (!accept(".")) {
            return operand;
        } else if (peek().kind == Token::Kind::Number) {
            operand = node(ExpressionKind::Item, {}, listOf(std::move(operand), parsePrimary()));
        } else {
            operand = node(ExpressionKind::Attribute, expect(Token::Kind::Name), listOf(std::move(operand)));
        }
    }
}

Expression ExpressionParser::parseSubscript(Expression operand)
{
    const auto bound = [this] { return sees(":") || sees("]") ? literal(Value::none()) : parseExpression(); };
    std::vector<Expression> operands = listOf(std::move(operand), bound());
    const bool isSlice = accept(":");
    if (isSlice) {
        operands.push_back(bound());
        accept(":");
        operands.push_back(bound());
    }
    expect("]");
    return node(isSlice ? ExpressionKind::Slice : ExpressionKind::Item, {}, std::move(operands));
}

} // namespace luthier::jinja
