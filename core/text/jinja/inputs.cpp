#include "core/text/jinja/inputs.h"

#include "core/text/jinja/globals.h"

#include <algorithm>

namespace luthier::jinja {
namespace {

class InputSearch
{
public:
    /// What a block sets is forgotten at its end, as a branch may not be taken.
    void walk(const Block &block, const std::vector<std::string> &given)
    {
        const size_t outer = m_set.size();
        std::ranges::for_each(given, [this](const std::string &name) { set(name); });
        for (const Statement &statement : block)
            walk(statement);
        forgetFrom(outer);
    }

    std::set<std::string> inputs;

private:
    void walk(const Statement &statement)
    {
        using Kind = Statement::Kind;
        const bool assigns = statement.kind == Kind::Set || statement.kind == Kind::SetBlock;
        if (statement.kind == Kind::Macro)
            set(statement.names[0]);
        const size_t outer = m_set.size();
        for (size_t i = assigns ? 1 : 0; i < statement.expressions.size(); ++i) {
            if (statement.kind == Kind::For && i == 1) // its condition sees the item
                std::ranges::for_each(statement.names, [this](const std::string &name) { set(name); });
            read(statement.expressions[i]);
        }
        forgetFrom(outer);
        for (const Block &block : statement.blocks)
            walk(block, statement.names);
        if (assigns)
            assign(statement.expressions[0]);
    }

    void assign(const Expression &target)
    {
        if (target.kind == Expression::Kind::Variable)
            set(target.name);
        else if (target.kind == Expression::Kind::Tuple)
            std::ranges::for_each(target.operands, [this](const Expression &each) { assign(each); });
    }

    void read(const Expression &expression)
    {
        const std::string &name = expression.name;
        if (expression.kind == Expression::Kind::Variable && !m_known.contains(name) && name != "loop"
            && !globalFunction(name, 0).isDefined())
            inputs.insert(name);
        for (const Expression &operand : expression.operands)
            read(operand);
    }

    void set(const std::string &name)
    {
        if (m_known.insert(name).second)
            m_set.push_back(name);
    }

    void forgetFrom(size_t count)
    {
        for (; m_set.size() > count; m_set.pop_back())
            m_known.erase(m_set.back());
    }

    std::vector<std::string> m_set; ///< in the order in which they were
    std::set<std::string> m_known;  ///< the same, for looking up
};

} // namespace

std::set<std::string> inputsOf(const Block &program)
{
    InputSearch search;
    search.walk(program, {});
    return search.inputs;
}

} // namespace luthier::jinja
