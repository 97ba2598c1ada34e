#include "core/text/jinja/parser.h"

#include "core/base/strings.h"
#include "core/text/jinja/budget.h"
#include "core/text/jinja/expressionparser.h"

#include <algorithm>

namespace luthier::jinja {
namespace {

using StatementKind = Statement::Kind;

class Parser
{
public:
    Parser(std::string_view source, int &line)
        : m_in(lex(source, line), line)
    {
    }

    /// Reads up to one of the closing keywords and stops in front of it; with none, to the end.
    Block parseBlock(std::initializer_list<std::string_view> closers)
    {
        const Nesting nesting(m_depth, maxNesting);
        Block block;
        while (m_in.peek().kind != Token::Kind::End) {
            const Token &token = m_in.advance();
            Statement statement{.kind = StatementKind::Output, .line = token.line};
            if (token.kind == Token::Kind::Text) {
                statement.expressions.push_back(literal(token.text));
            } else if (token.kind == Token::Kind::OpenOutput) {
                statement.expressions.push_back(m_in.parseTuple());
                m_in.expect(Token::Kind::Close);
            } else if (std::ranges::any_of(closers, [this](std::string_view word) { return m_in.sees(word); })) {
                return block;
            } else {
                parseStatement(statement);
                m_in.expect(Token::Kind::Close);
            }
            block.push_back(std::move(statement));
        }
        if (closers.size() > 0)
            throw templateError(tr("%1 is missing", inQuotes(*std::rbegin(closers))));
        return block;
    }

private:
    void addBody(Statement &statement, std::initializer_list<std::string_view> closers)
    {
        m_in.expect(Token::Kind::Close);
        statement.blocks.push_back(parseBlock(closers));
    }

    void addLastBody(Statement &statement, std::string_view closer)
    {
        addBody(statement, {closer});
        m_in.advance();
    }

    void parseStatement(Statement &statement)
    {
        const std::string keyword = m_in.expect(Token::Kind::Name);
        if (keyword == "if") {
            parseIf(statement);
        } else if (keyword == "for") {
            parseFor(statement);
        } else if (keyword == "set") {
            parseSet(statement);
        } else if (keyword == "macro") {
            parseMacro(statement);
        } else if (keyword == "break" || keyword == "continue") {
            statement.kind = keyword == "break" ? StatementKind::Break : StatementKind::Continue;
        } else if (keyword == "generation") { // Transformers' marker; it only prints its body
            statement.kind = StatementKind::If;
            statement.expressions.push_back(literal(true));
            addLastBody(statement, "endgeneration");
        } else {
            throw templateError(tr("the tag %1 is out of place or not supported", inQuotes(keyword)));
        }
    }

    void parseIf(Statement &statement)
    {
        statement.kind = StatementKind::If;
        do {
            statement.expressions.push_back(m_in.parseTuple());
            addBody(statement, {"elif", "else", "endif"});
        } while (m_in.accept("elif"));
        if (m_in.advance().text == "else") {
            statement.expressions.push_back(literal(true));
            addLastBody(statement, "endif");
        }
    }

    void parseFor(Statement &statement)
    {
        statement.kind = StatementKind::For;
        const bool bracketed = m_in.accept("(");
        do
            statement.names.push_back(m_in.expect(Token::Kind::Name));
        while (m_in.accept(","));
        if (bracketed)
            m_in.expect(")");
        m_in.expect("in");
        statement.expressions.push_back(m_in.parseOr());
        if (m_in.accept("if"))
            statement.expressions.push_back(m_in.parseExpression());
        addBody(statement, {"else", "endfor"});
        if (m_in.advance().text == "else")
            addLastBody(statement, "endfor");
    }

    void parseSet(Statement &statement)
    {
        statement.expressions.push_back(m_in.parseTuple());
        statement.kind = m_in.accept("=") ? StatementKind::Set : StatementKind::SetBlock;
        if (statement.kind == StatementKind::Set)
            statement.expressions.push_back(m_in.parseTuple());
        else
            addLastBody(statement, "endset");
    }

    void parseMacro(Statement &statement)
    {
        statement.kind = StatementKind::Macro;
        statement.names.push_back(m_in.expect(Token::Kind::Name));
        m_in.expect("(");
        while (!m_in.accept(")")) {
            statement.names.push_back(m_in.expect(Token::Kind::Name));
            statement.expressions.push_back(m_in.accept("=") ? m_in.parseExpression() : literal({}));
            if (!m_in.sees(")"))
                m_in.expect(",");
        }
        addLastBody(statement, "endmacro");
    }

    ExpressionParser m_in;
    int m_depth = 0;
};

} // namespace

Block parse(std::string_view source, int &line)
{
    if (source.size() > maxSourceBytes)
        throw templateError(tr("it is larger than %1 MiB", maxSourceBytes >> 20));
    return Parser(source, line).parseBlock({});
}

} // namespace luthier::jinja
