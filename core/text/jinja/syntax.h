#pragma once

#include "core/text/jinja/value.h"

namespace luthier::jinja {

struct Expression {
    enum class Kind {
        Literal,
        Variable,  ///< name
        List,      ///< operands
        Tuple,     ///< operands
        Dict,      ///< key, value, key, value, ...
        Attribute, ///< operand . name
        Item,      ///< operand [ index ]
        Slice,     ///< operand [ start : stop : step ]
        Call,      ///< function, arguments...
        Filter,    ///< operand | name (arguments...)
        Test,      ///< operand is name (arguments...)
        Not,
        And,
        Or,
        Binary,      ///< left name right
        Conditional, ///< condition, if true, if false
    };

    Kind kind = Kind::Literal;
    std::string name;
    std::vector<Expression> operands;
    Value literal;
    std::string keyword; ///< set on an argument that is passed by name
    int height = 0;
};

struct Statement;
using Block = std::vector<Statement>;

struct Statement {
    enum class Kind {
        Output,   ///< expressions: value
        If,       ///< expressions: one condition per branch; blocks: the branches
        For,      ///< names: targets; expressions: items, condition; blocks: body, else
        Set,      ///< expressions: target, value
        SetBlock, ///< expressions: target; blocks: body
        Macro,    ///< names: its own, then parameters; expressions: their defaults; blocks: body
        Break,
        Continue,
    };

    Kind kind;
    int line;
    std::vector<std::string> names;
    std::vector<Expression> expressions;
    std::vector<Block> blocks;
};

} // namespace luthier::jinja
