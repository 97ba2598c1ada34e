#pragma once

#include "core/data/example.h"

namespace luthier {

/// Which column plays which part. An empty name means that there is none.
struct Columns {
    std::string prompt;
    std::string response;
    std::string input;
    std::string system;
    std::string messages;
    std::string text;
    std::string chosen;
    std::string rejected;
    std::string rating;
    std::string images; ///< also the prompt, where rows have no words to ask with

    bool operator==(const Columns &) const = default;
    std::vector<std::string> names() const;
    /// Such as: prompt from "question", response from "answer"
    Message describe() const;
};

/// Completes what the user gave from the names in a row. Refuses, listing the row's columns, if a given name is
/// not among them or if the rest cannot be told for sure.
Columns resolveColumns(const Json &row, const Columns &given, RowShape shape);

/// With the input, system and images columns that only some rows have, as far as this row has them.
Columns withOptionalColumns(const Json &row, Columns columns);
/// For the better side of a pair that has no prompt column: with the worse side, which tells where the prompt ends.
Columns asPair(const Json &row, Columns columns);

/// Whether a column of this name holds pictures, sound or film.
bool isMediaColumn(const std::string &name);
/// Whether a column of this name is likely to hold a prompt, or labels, or something that is neither.
bool isPromptColumn(const std::string &name);
bool isLabelColumn(const std::string &name);
bool isSideColumn(const std::string &name);
/// Whether guessing would recognise a column of this name.
bool isWellKnownColumn(const std::string &name);

/// A row's value for a column, matched by columnKey(); null if the row has no such column.
const Json *findCell(const Json &row, const std::string &column);

} // namespace luthier
