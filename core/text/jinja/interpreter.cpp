#include "core/text/jinja/interpreter.h"

#include "core/base/strings.h"
#include "core/text/jinja/budget.h"
#include "core/text/jinja/filters.h"
#include "core/text/jinja/globals.h"
#include "core/text/jinja/methods.h"
#include "core/text/jinja/operators.h"
#include "core/text/jinja/printing.h"

#include <map>

namespace luthier::jinja {
namespace {

struct Scope {
    const Scope *parent = nullptr;
    std::map<std::string, Value, std::less<>> variables;
};

enum class Flow { Next, Break, Continue };

class Interpreter
{
public:
    Interpreter(const Json &variables, std::time_t now, int &line)
        : m_now(now)
        , m_line(line)
    {
        for (const auto &[name, value] : variables.items())
            m_top.variables[name] = Value::fromJson(value);
    }

    std::string render(const Block &program) { return capture(program, m_top); }

private:
    std::string capture(const Block &block, Scope &scope)
    {
        std::string out;
        run(block, scope, out);
        return out;
    }

    Flow run(const Block &block, Scope &scope, std::string &out)
    {
        const Nesting nesting(m_depth, maxRecursion);
        for (const Statement &statement : block) {
            m_line = statement.line;
            if (const Flow flow = run(statement, scope, out); flow != Flow::Next)
                return flow;
        }
        return Flow::Next;
    }

    Flow run(const Statement &statement, Scope &scope, std::string &out)
    {
        const auto &expressions = statement.expressions;
        switch (statement.kind) {
        case Statement::Kind::Output: {
            const std::string text = toText(evaluate(expressions[0], scope));
            Budget::allocate(text.size());
            Budget::checkSize((out += text).size());
            break;
        }
        case Statement::Kind::If:
            for (size_t i = 0; i < expressions.size(); ++i) {
                if (evaluate(expressions[i], scope).isTrue())
                    return run(statement.blocks[i], scope, out);
            }
            break;
        case Statement::Kind::For:
            runLoop(statement, scope, out);
            break;
        case Statement::Kind::Set:
            assign(expressions[0], evaluate(expressions[1], scope), scope);
            break;
        case Statement::Kind::SetBlock: {
            Scope inner{&scope};
            assign(expressions[0], capture(statement.blocks[0], inner), scope);
            break;
        }
        case Statement::Kind::Macro:
            scope.variables[statement.names[0]] =
                Value::function([this, &statement](const Arguments &given) { return callMacro(statement, given); });
            break;
        case Statement::Kind::Break:
            return Flow::Break;
        case Statement::Kind::Continue:
            return Flow::Continue;
        }
        return Flow::Next;
    }

    static List unpacked(const Value &value, size_t count)
    {
        List parts = value.items();
        if (parts.size() != count)
            throw templateError(tr("it unpacks %1 values into %2 names", parts.size(), count));
        return parts;
    }

    void assign(const Expression &target, const Value &value, Scope &scope)
    {
        if (target.kind == Expression::Kind::Variable) {
            scope.variables[target.name] = value;
        } else if (target.kind == Expression::Kind::Attribute) {
            evaluate(target.operands[0], scope).setAttribute(target.name, value);
        } else if (target.kind == Expression::Kind::Tuple) {
            const List parts = unpacked(value, target.operands.size());
            for (size_t i = 0; i < parts.size(); ++i)
                assign(target.operands[i], parts[i], scope);
        } else {
            throw templateError(tr("it assigns to something that is not a name"));
        }
    }

    static Value loopState(const List &items, int64_t index)
    {
        // The keys are made once: a loop's state is built anew for every item.
        static const List keys{"index", "index0", "revindex", "revindex0", "first",
                               "last",  "length", "previtem", "nextitem"};
        const int64_t count = std::ssize(items);
        const List values{index + 1,
                          index,
                          count - index,
                          count - index - 1,
                          index == 0,
                          index == count - 1,
                          count,
                          index > 0 ? items[index - 1] : Value(),
                          index + 1 < count ? items[index + 1] : Value()};
        Dict entries;
        for (size_t i = 0; i < keys.size(); ++i)
            entries.emplace_back(keys[i], values[i]);
        return entries;
    }

    void runLoop(const Statement &loop, Scope &scope, std::string &out)
    {
        const auto scopeFor = [&](const Value &item) {
            Scope inner{&scope};
            const List parts = loop.names.size() == 1 ? List{item} : unpacked(item, loop.names.size());
            for (size_t i = 0; i < parts.size(); ++i)
                inner.variables[loop.names[i]] = parts[i];
            return inner;
        };
        List items = evaluate(loop.expressions[0], scope).items();
        if (loop.expressions.size() > 1)
            std::erase_if(items,
                          [&](const Value &item) { return !evaluate(loop.expressions[1], scopeFor(item)).isTrue(); });
        for (int64_t i = 0; i < std::ssize(items); ++i) {
            Scope inner = scopeFor(items[i]);
            inner.variables["loop"] = loopState(items, i);
            if (run(loop.blocks[0], inner, out) == Flow::Break)
                break;
        }
        if (items.empty() && loop.blocks.size() > 1) {
            Scope inner{&scope};
            run(loop.blocks[1], inner, out);
        }
    }

    Value callMacro(const Statement &macro, const Arguments &arguments)
    {
        Scope inner{&m_top};
        for (size_t i = 0; i < macro.expressions.size(); ++i) {
            const Value given = arguments.get(i, macro.names[i + 1]);
            const bool passed = i < arguments.positional.size() || given.isDefined();
            inner.variables[macro.names[i + 1]] = passed ? given : evaluate(macro.expressions[i], inner);
        }
        return capture(macro.blocks[0], inner);
    }

    Value lookUp(const std::string &name, const Scope &scope) const
    {
        for (const Scope *level = &scope; level; level = level->parent) {
            if (const auto found = level->variables.find(name); found != level->variables.end())
                return found->second;
        }
        return globalFunction(name, m_now);
    }

    Arguments evaluateArguments(const Expression &expression, size_t first, const Scope &scope)
    {
        Arguments arguments;
        for (size_t i = first; i < expression.operands.size(); ++i) {
            const Expression &operand = expression.operands[i];
            if (operand.keyword.empty())
                arguments.positional.push_back(evaluate(operand, scope));
            else
                arguments.named.emplace_back(operand.keyword, evaluate(operand, scope));
        }
        return arguments;
    }

    Value evaluateCall(const Expression &call, const Scope &scope)
    {
        const Expression &callee = call.operands[0];
        const Arguments arguments = evaluateArguments(call, 1, scope);
        if (callee.kind == Expression::Kind::Attribute)
            return callMethod(evaluate(callee.operands[0], scope), callee.name, arguments);
        const Value function = evaluate(callee, scope);
        if (!function.isDefined())
            throw templateError(tr("it calls %1, which is not defined", inQuotes(callee.name)));
        return function.call(arguments);
    }

    Value evaluate(const Expression &expression, const Scope &scope)
    {
        using Kind = Expression::Kind;
        const Nesting nesting(m_depth, maxRecursion);
        Budget::work(0);
        const auto operand = [&](size_t index) { return evaluate(expression.operands[index], scope); };
        switch (expression.kind) {
        case Kind::Literal:
            return expression.literal;
        case Kind::Variable:
            return lookUp(expression.name, scope);
        case Kind::List:
        case Kind::Tuple:
            return {evaluateArguments(expression, 0, scope).positional,
                    expression.kind == Kind::List ? Value::Type::List : Value::Type::Tuple};
        case Kind::Dict: {
            Dict entries;
            for (size_t i = 0; i < expression.operands.size(); i += 2)
                setEntry(entries, operand(i), operand(i + 1));
            return entries;
        }
        case Kind::Attribute:
            return attribute(operand(0), expression.name);
        case Kind::Item:
            return itemOf(operand(0), operand(1));
        case Kind::Slice:
            return sliceOf(operand(0), operand(1), operand(2), operand(3));
        case Kind::Call:
            return evaluateCall(expression, scope);
        case Kind::Filter:
            return applyFilter(expression.name, operand(0), evaluateArguments(expression, 1, scope));
        case Kind::Test:
            return applyTest(expression.name, operand(0), evaluateArguments(expression, 1, scope));
        case Kind::Not:
            return !operand(0).isTrue();
        case Kind::And:
        case Kind::Or: {
            const Value left = operand(0);
            return left.isTrue() == (expression.kind == Kind::Or) ? left : operand(1);
        }
        case Kind::Binary:
            return applyOperator(expression.name, operand(0), operand(1));
        case Kind::Conditional:
            return operand(operand(0).isTrue() ? 1 : 2);
        }
        return {};
    }

    static Value attribute(const Value &object, std::string_view name)
    {
        // As in Python, a method hides a key: schema.items is the method, and only schema['items'] is the entry.
        if (hasMethod(object, name))
            return Value::function(
                [](const Arguments &) -> Value { throw templateError(tr("it calls a stored method")); });
        return object.isDefined() ? object.find(name) : itemOf(object, name);
    }

    static constexpr int maxRecursion = 5 * maxNesting;

    Scope m_top;
    std::time_t m_now;
    int m_depth = 0;
    int &m_line;
};

} // namespace

std::string interpret(const Block &program, const Json &variables, std::time_t now, int &line)
{
    const Budget budget;
    return Interpreter(variables, now, line).render(program);
}

} // namespace luthier::jinja
