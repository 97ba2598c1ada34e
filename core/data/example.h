#pragma once

#include "core/base/image.h"
#include "core/base/json.h"
#include "core/base/rowshape.h"
#include "core/base/token.h"

#include <algorithm>

namespace luthier {

/// What there is to say about a row. A row can have several.
enum class RowIssue : uint16_t {
    Cut = 1,
    TooLong = 2, ///< and therefore left out
    Blank = 4,
    NothingToTrain = 8,
    Invalid = 16,
    DiffersFromChat = 32, ///< the template opens a finished reply differently from one it asks for
    Duplicate = 64,
    InEvalData = 128, ///< and therefore left out of training
    TurnTokenInText = 256,
    HoldsTemplate = 512,
    Split = 1024,         ///< into several examples
    OverMaxLength = 2048, ///< Cut or TooLong, and not for a limit of the prompt or the response
    // Of a conversation's trained replies. None is a fault, so none is reported.
    WithThought = 4096,
    WithoutThought = 8192,
    RatedBad = 16384,
    WithImage = 32768,
};

struct RowIssues {
    uint16_t bits = 0;

    void add(RowIssue issue) { bits |= static_cast<uint16_t>(issue); }
    bool has(RowIssue issue) const { return (bits & static_cast<uint16_t>(issue)) != 0; }
    bool isUsable() const
    {
        return !has(RowIssue::TooLong) && !has(RowIssue::NothingToTrain) && !has(RowIssue::Invalid)
               && !has(RowIssue::InEvalData);
    }
};

/// What a reply is judged by.
struct Question {
    Json messages;
    std::string answer; ///< the right one, if the row has it
    Json row;
    Json tools;
};

/// One row as the model sees it, or one of the sequences that a conversation needs.
struct Example {
    size_t row = 0; ///< from 0
    TokenIds ids;
    std::vector<uint8_t> trained; ///< 1 or 0 per id; never 1 for the first, which nothing predicts
    size_t fullLength = 0;        ///< before any cut
    RowIssues issues;
    size_t nextReply = 0; ///< the trained reply that the row's next sequence starts with; 0 if there is none
    std::vector<std::string> ignored; ///< the row's columns and fields that the model does not get

    /// In a pair, the above is the better reply and this the worse.
    TokenIds rejectedIds;
    std::vector<uint8_t> rejectedTrained;
    /// In packed text, where each document after the first begins. None of them sees another.
    std::vector<int64_t> documentStarts;
    Question question; ///< of a prompt
    ImageRuns images;
    ImageRuns rejectedImages;

    int64_t trainedCount() const { return std::ranges::count(trained, 1); }
};

} // namespace luthier
