#include "core/data/sample.h"

#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/data/messages.h"
#include "core/data/rowimages.h"
#include "core/data/rows/rowsource.h"

#include <map>

namespace luthier {
namespace {

/// Reads one row, and remembers which of its cells were taken.
class RowReader
{
public:
    RowReader(const Json &row, const Columns &columns)
        : m_row(row)
        , m_columns(withOptionalColumns(row, columns))
    {
    }

    const Json *optional(const std::string &column)
    {
        const Json *cell = findCell(m_row, column);
        if (cell)
            m_taken.push_back(cell);
        return cell;
    }

    const Json &required(const std::string &column)
    {
        const Json *cell = optional(column);
        if (!cell)
            throw malformedRow(tr("This row has no %1.", inQuotes(column)));
        return *cell;
    }

    /// A cell that is either one turn's text, or messages.
    static Json turnsOf(const Json &cell, const char *role, const std::string &column)
    {
        std::optional<Json> messages = messagesIn(cell);
        return messages ? std::move(*messages) : Json::array({{{"role", role}, {"content", textOfCell(cell, column)}}});
    }

    /// With `wholeColumn`, that holds the conversation.
    Sample opening(const std::string &wholeColumn = {})
    {
        Sample sample;
        for (const char *column : {"tools", "functions"}) {
            if (const Json *cell = sample.conversation.tools.is_null() ? optional(column) : nullptr)
                sample.conversation.tools = toolsIn(*cell);
        }
        Json &messages = sample.conversation.messages;
        if (const std::string &column = wholeColumn.empty() ? m_columns.messages : wholeColumn; !column.empty())
            messages = conversationIn(column);
        else
            addPrompt(sample);
        addSystem(messages);
        sample.hasPlainPrompt &= messages.size() == 1 && sample.conversation.tools.is_null();
        return sample;
    }

    /// `column` holds the response, or the whole conversation if there is no prompt.
    Sample conversation(const std::string &column)
    {
        const bool isWhole = m_columns.prompt.empty() && m_columns.messages.empty();
        Sample sample = opening(isWhole ? column : std::string());
        Json &messages = sample.conversation.messages;
        // With a response of its own, the rest is only the prompt, whoever speaks in it.
        size_t firstTrained = 1;
        if (!column.empty() && !isWhole) {
            const Json response = turnsOf(required(column), "assistant", column);
            if (response[0]["role"] != "assistant")
                replaceRepeatedPrompt(sample, response);
            firstTrained = std::max<size_t>(1, messages.size());
            messages.insert(messages.end(), response.begin(), response.end());
        }
        addImages(sample);
        findTrainedTurns(sample, firstTrained);
        return sample;
    }

    void addImages(Sample &sample)
    {
        const Json *cell = optional(m_columns.images);
        Json &messages = sample.conversation.messages;
        const std::vector<std::string> images = cell ? imagesInCell(*cell) : std::vector<std::string>();
        for (Json &message : messages) { // in data with images, a marker is never just text
            if (!m_columns.images.empty() && images.empty() && message["role"] == "user" && !hasImages(message)
                && contains(message["content"].get_ref<const std::string &>(), imageMarker))
                throw malformedRow(tr("This row has %1, and no image for it.", imageMarker));
        }
        placeImages(messages, images);
        sample.hasPlainPrompt &= std::ranges::none_of(messages, hasImages);
    }

    std::vector<std::string> ignored() const
    {
        std::vector<std::string> names;
        addIgnored(m_row, {}, names);
        return names;
    }

private:
    /// Of a column that a row can do without.
    static std::string sideText(const Json *cell, const std::string &column)
    {
        try {
            return cell ? textOfCell(*cell, column) : std::string();
        } catch (const Error &error) {
            throw badInput(error.problem(), {}, tr("Correct the row, or add %1 to data.ignore.", column));
        }
    }

    Json conversationIn(const std::string &column)
    {
        const Json &cell = required(column);
        if (std::optional<Json> messages = messagesIn(cell))
            return std::move(*messages);
        const Json given = unpacked(cell);
        if (!given.is_array())
            throw malformedRow(tr("%1 should be a list of messages.", inQuotes(column)));
        Json messages = Json::array();
        for (Json message : given) {
            if (message.contains("user") && message.contains("assistant")) { // The Cauldron's exchanges
                messages.push_back(messageOf({{"role", "user"}, {"content", message["user"]}}));
                message.update({{"role", "assistant"}, {"content", message["assistant"]}});
                message.erase("user");
                message.erase("assistant");
            }
            messages.push_back(messageOf(message));
        }
        return messages;
    }

    void addPrompt(Sample &sample)
    {
        Json &messages = sample.conversation.messages;
        const auto add = [&](const Json &cell, const char *role, const std::string &column) {
            for (Json &message : turnsOf(cell, role, column))
                messages.push_back(std::move(message));
        };
        // Alpaca's earlier turns.
        const Json *history = optional("history");
        for (const Json &pair : history && !isBlankCell(*history) ? unpacked(*history) : Json::array()) {
            if (!pair.is_array() || pair.size() != 2)
                throw malformedRow(tr("\"history\" should be a list of [prompt, response] pairs."));
            add(pair[0], "user", "history");
            add(pair[1], "assistant", "history");
        }
        const Json prompt = m_columns.prompt == m_columns.images ? Json("") : required(m_columns.prompt);
        add(prompt, "user", m_columns.prompt);
        sample.hasPlainPrompt = messages.back()["content"] == prompt;
        if (const std::string input = sideText(optional(m_columns.input), m_columns.input); !trimmed(input).empty()) {
            auto &content = messages.back()["content"].get_ref<std::string &>();
            content += (content.empty() ? "" : "\n\n") + input;
        }
    }

    void addSystem(Json &messages)
    {
        const Json *cell = findCell(m_row, m_columns.system);
        const std::string system = sideText(cell, m_columns.system);
        if (trimmed(system).empty())
            return;
        if (messages.empty() || messages[0]["role"] != "system")
            messages.insert(messages.begin(), Json{{"role", "system"}, {"content", system}});
        if (messages[0]["content"] == system)
            m_taken.push_back(cell);
    }

    /// A response that is a whole conversation stands for the prompt. What it does not repeat is not taken.
    void replaceRepeatedPrompt(Sample &sample, const Json &response)
    {
        Json &messages = sample.conversation.messages;
        const auto isRepeated = [&](const Json &message) {
            return std::ranges::any_of(response, [&](const Json &own) { return own["content"] == message["content"]; });
        };
        const bool keepsSystem =
            !messages.empty() && messages[0]["role"] == "system" && response[0]["role"] != "system";
        if (!std::all_of(messages.begin() + (keepsSystem ? 1 : 0), messages.end(), isRepeated)) {
            for (const std::string &column : {m_columns.prompt,
                                              m_columns.messages,
                                              m_columns.input,
                                              {"history"},
                                              keepsSystem ? std::string() : m_columns.system})
                std::erase(m_taken, findCell(m_row, column));
        }
        messages = keepsSystem ? Json::array({messages[0]}) : Json::array();
        sample.hasPlainPrompt = false;
    }

    static void findTrainedTurns(Sample &sample, size_t firstTrained)
    {
        Json &messages = sample.conversation.messages;
        if (constexpr size_t maxMessages = 4096; messages.size() > maxMessages)
            throw badInput(tr("This conversation has more than %1 messages.", maxMessages), {},
                           tr("Split it into several rows."));
        bool hasReply = false;
        for (size_t i = 0; i < messages.size(); ++i) {
            const Json &message = messages[i];
            const bool blank =
                trimmed(message["content"].get_ref<const std::string &>()).empty() && !message.contains("tool_calls");
            const bool isReply = message["role"] == "assistant" && i >= firstTrained;
            hasReply |= isReply;
            sample.hasBlankCell |= blank && (isReply || message["role"] == "user");
            if (isReply && !blank && message.value("weight", Json(1)) != 0)
                sample.trainedTurns.push_back(i);
        }
        if (!hasReply)
            throw badInput(tr("This conversation has no assistant turn to learn from."), {}, tr("Add a reply."));
    }

    bool isTaken(const Json &cell) const { return std::ranges::count(m_taken, &cell) > 0; }
    bool holdsTaken(const Json &cell) const
    {
        return cell.is_object()
               && std::ranges::any_of(cell, [this](const Json &inner) { return isTaken(inner) || holdsTaken(inner); });
    }

    void addIgnored(const Json &object, const std::string &prefix, std::vector<std::string> &names) const
    {
        for (const auto &[name, cell] : object.items()) {
            if (isTaken(cell) || isBlankCell(cell))
                continue;
            if (holdsTaken(cell))
                addIgnored(cell, prefix + name + '.', names);
            else if (isMediaColumn(name) && m_columns.text.empty())
                throw badInput(tr("This row has %1, which the model cannot be given.", inQuotes(name)), {},
                               tr("To train on the text alone, add it to data.ignore."));
            else
                names.push_back(prefix + name);
        }
    }

    const Json &m_row;
    Columns m_columns;
    std::vector<const Json *> m_taken;
};

Sample textSample(std::string text, std::string opening = {})
{
    const bool isBlank = trimmed(text).empty();
    return {.text = std::move(text), .opening = std::move(opening), .hasBlankCell = isBlank};
}

/// Two texts with no prompt: as in TRL, the prompt is their common start, less a space before where they part.
std::optional<std::pair<Sample, Sample>> textPair(RowReader &reader, const Columns &columns)
{
    if (!columns.prompt.empty() || !columns.messages.empty() || columns.rejected.empty())
        return std::nullopt;
    const Json &chosen = reader.required(columns.chosen);
    if (chosen.is_structured() || messagesIn(chosen))
        return std::nullopt;
    const std::string better = textOfCell(chosen, columns.chosen);
    const std::string worse = textOfCell(reader.required(columns.rejected), columns.rejected);
    size_t shared = std::ranges::mismatch(better, worse).in1 - better.begin();
    if (shared > 0 && (shared == std::min(better.size(), worse.size()) || better[shared - 1] == ' '))
        --shared;
    shared = utf8::completeLength(std::string_view(better).substr(0, shared));
    if (trimmed(better.substr(0, shared)).empty() && !trimmed(better).empty() && !trimmed(worse).empty())
        throw badInput(tr("This pair has no prompt, and its two texts do not start alike."), {},
                       tr("Set data.columns.prompt."));
    return std::pair{textSample(better.substr(shared), better.substr(0, shared)),
                     textSample(worse.substr(shared), worse.substr(0, shared))};
}

} // namespace

Sample readSample(const Json &row, const Columns &columns)
{
    RowReader reader(row, columns);
    Sample sample;
    if (!columns.text.empty()) {
        sample = textSample(textOfCell(reader.required(columns.text), columns.text));
    } else if (RowReader sides(row, columns); const auto pair = textPair(sides, asPair(row, columns))) {
        reader.required(columns.response);
        sample = pair->first;
    } else {
        sample = reader.conversation(columns.response);
    }
    sample.ignored = reader.ignored();
    return sample;
}

std::pair<Sample, Sample> readPair(const Json &row, const Columns &columns)
{
    RowReader reader(row, columns);
    std::optional<std::pair<Sample, Sample>> texts = textPair(reader, columns);
    std::pair<Sample, Sample> pair =
        texts ? std::move(*texts)
              : std::pair{reader.conversation(columns.chosen), reader.conversation(columns.rejected)};
    const Json &better = pair.first.conversation.messages;
    const Json &worse = pair.second.conversation.messages;
    size_t shared = 0;
    while (shared < std::min(better.size(), worse.size()) && better[shared] == worse[shared])
        ++shared;
    for (Sample *sample : {&pair.first, &pair.second})
        std::erase_if(sample->trainedTurns, [&](size_t turn) { return turn < shared; });
    pair.first.ignored = reader.ignored();
    return pair;
}

std::pair<Sample, bool> readRated(const Json &row, const Columns &columns)
{
    static const std::map<std::string, bool> ratings{{"true", true},  {"1", true},    {"1.0", true}, {"yes", true},
                                                     {"good", true},  {"up", true},   {"👍", true},  {"false", false},
                                                     {"0", false},    {"0.0", false}, {"no", false}, {"bad", false},
                                                     {"down", false}, {"👎", false},  {"-1", false}};
    RowReader reader(row, columns);
    const Json &cell = reader.required(columns.rating);
    const auto rating = ratings.find(asciiLower(trimmed(cell.is_string() ? cell.get<std::string>() : cell.dump())));
    if (rating == ratings.end())
        throw badInput(tr("%1 does not say whether the reply is good or bad.",
                          inQuotes(cell.is_string() ? cell.get<std::string>() : cell.dump())),
                       {}, tr("Write true or false, 1 or 0, or good or bad."));
    Sample sample = reader.conversation(columns.response);
    std::erase_if(sample.trainedTurns, [&](size_t turn) { return turn + 1 < sample.conversation.messages.size(); });
    sample.ignored = reader.ignored();
    return {std::move(sample), rating->second};
}

std::pair<Sample, Question> readQuestion(const Json &row, const Columns &columns)
{
    RowReader reader(row, columns);
    Sample sample = reader.opening();
    Json &messages = sample.conversation.messages;
    std::string answer;
    if (!messages.empty() && messages.back()["role"] == "assistant") {
        answer = messages.back()["content"];
        messages.erase(messages.size() - 1);
    }
    if (const Json *cell = reader.optional(columns.response)) {
        const std::optional<Json> turns = messagesIn(*cell);
        answer = turns                   ? lastTextOf(*turns)
                 : cell->is_structured() ? cell->dump()
                                         : textOfCell(*cell, columns.response);
    }
    reader.addImages(sample);
    sample.hasBlankCell =
        messages.empty() || trimmed(messages.back()["content"].get_ref<const std::string &>()).empty();
    sample.ignored = reader.ignored();
    Question question{messages, answer, row, sample.conversation.tools};
    return {std::move(sample), std::move(question)};
}

} // namespace luthier
