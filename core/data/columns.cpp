#include "core/data/columns.h"

#include "core/base/strings.h"
#include "core/data/messages.h"
#include "core/data/rows/rowsource.h"

#include <algorithm>

namespace luthier {
namespace {

using Names = std::vector<std::string_view>;

const Names messageNames{"messages", "conversations", "conversation"};
const Names promptNames{"prompt", "instruction", "question", "query", "problem", "user"};
const Names responseNames{"response", "completion", "output", "answer", "solution", "target", "reply", "assistant"};
const Names chosenNames{"chosen", "response_j"};
const Names rejectedNames{"rejected", "response_k"};
const Names inputNames{"input", "context"};
const Names systemNames{"system", "system_prompt"};
const Names imageNames{"images", "image"};
const Names textNames{"text", "content"};
// Beside any other column, "text" may as well be the prompt of a labelling task.
const Names metadataNames{"id", "url", "timestamp", "date", "meta", "metadata", "source", "title", "language"};

bool isAmong(const std::string &name, const Names &names)
{
    return std::ranges::find(names, columnKey(name)) != names.end();
}

class Guesser
{
public:
    Guesser(const Json &row, const Columns &given, RowShape shape)
        : m_taken(given.names())
        , m_shape(shape)
    {
        for (const auto &entry : row.items())
            m_present.push_back(entry.key());
        for (const std::string &name : m_taken) {
            if (!findCell(row, name))
                throw refusal(tr("There is no column called %1.", inQuotes(name)));
        }
    }

    /// If `column` is empty, gives it the row's one free column among `names`.
    void fill(std::string &column, const Names &names)
    {
        if (!column.empty())
            return;
        for (const std::string &name : m_present) {
            const bool taken = std::ranges::find(m_taken, columnKey(name), columnKey) != m_taken.end();
            if (taken || !isAmong(name, names))
                continue;
            if (!column.empty())
                throw refusal(tr("Either %1 or %2 could be meant.", inQuotes(column), inQuotes(name)),
                              &names == &inputNames || &names == &systemNames || &names == &imageNames);
            column = name;
        }
        m_taken.push_back(column);
    }

    bool holdsOnlyText() const
    {
        return std::ranges::all_of(m_present, [](const std::string &name) {
            return isAmong(name, textNames) || isAmong(name, metadataNames) || name.starts_with(unnamedColumn);
        });
    }

    Error refusal(const Message &problem, bool isOptional = false) const
    {
        std::vector<std::string> shown;
        for (size_t i = 0; i < std::min<size_t>(m_present.size(), 20); ++i)
            shown.push_back(inQuotes(m_present[i]));
        return badInput(tr("%1 The columns are: %2.", problem, join(shown, ", ")), {},
                        isOptional                  ? tr("Add one of them to data.ignore.")
                        : m_shape == RowShape::Text ? tr("Set data.columns.text.")
                        : m_shape == RowShape::Pairs
                            ? tr("Set data.columns.prompt, data.columns.chosen and data.columns.rejected.")
                        : m_shape == RowShape::Prompts ? tr("Set data.columns.prompt or data.columns.messages.")
                                                       : tr("Set data.columns.prompt and data.columns.response, or "
                                                            "data.columns.messages or data.columns.text."));
    }

private:
    std::vector<std::string> m_present;
    std::vector<std::string> m_taken;
    RowShape m_shape;
};

/// Where a prompt is, for the tasks that do not take it for granted that a response follows.
void fillPrompt(Guesser &guesser, Columns &columns)
{
    if (columns.prompt.empty())
        guesser.fill(columns.messages, messageNames);
    guesser.fill(columns.system, systemNames);
    if (columns.messages.empty()) {
        guesser.fill(columns.prompt, promptNames);
        guesser.fill(columns.prompt, {"input"});
        guesser.fill(columns.input, inputNames);
    }
}

/// Where rows with images have no prompt, the image is the prompt, and what is said of it the response.
void askByImage(Guesser &guesser, Columns &columns, bool needsResponse)
{
    if (columns.images.empty() || !columns.prompt.empty() || !columns.messages.empty())
        return;
    guesser.fill(columns.messages, {"texts"}); // The Cauldron's
    if (!columns.messages.empty())
        return;
    columns.prompt = columns.images;
    for (const Names &names :
         {Names{"caption", "text", "description", "ground_truth"}, Names{"label", "category", "class"}}) {
        if (needsResponse)
            guesser.fill(columns.response, names);
    }
}

Columns pairColumns(Guesser &guesser, const Json &row, Columns columns)
{
    guesser.fill(columns.chosen, chosenNames);
    guesser.fill(columns.rejected, rejectedNames);
    if (columns.chosen.empty() || columns.rejected.empty())
        throw guesser.refusal(tr("It is not clear which columns hold the better and the worse reply."));
    fillPrompt(guesser, columns);
    if (!messagesIn(*findCell(row, columns.chosen)))
        askByImage(guesser, columns, false);
    return columns;
}

Columns questionColumns(Guesser &guesser, const Json &row, Columns columns)
{
    fillPrompt(guesser, columns);
    if (constexpr const char *verlAnswer = "reward_model.ground_truth";
        columns.response.empty() && findCell(row, verlAnswer))
        columns.response = verlAnswer;
    guesser.fill(columns.response, {"answer"}); // beside a worked "solution", this is the one to compare with
    guesser.fill(columns.response, responseNames);
    askByImage(guesser, columns, true);
    if (columns.prompt.empty() && columns.messages.empty())
        throw guesser.refusal(tr("It is not clear which column holds the prompt."));
    return columns;
}

} // namespace

std::vector<std::string> Columns::names() const
{
    std::vector all{prompt, response, input, system, messages, text, chosen, rejected, rating, images};
    std::erase(all, "");
    return all;
}

Message Columns::describe() const
{
    std::vector<Message> parts;
    for (const auto &[part, name] : {std::pair{"system", system},
                                     {"messages", messages},
                                     {"prompt", prompt},
                                     {"input", input},
                                     {"response", response},
                                     {"chosen", chosen},
                                     {"rejected", rejected},
                                     {"text", text},
                                     {"label", rating},
                                     {"images", images}}) {
        if (!name.empty() && (name != images || part == std::string_view("images")))
            parts.push_back(tr("%1 from %2", part, inQuotes(name)));
    }
    return join(parts, ", ");
}

Columns resolveColumns(const Json &row, const Columns &given, RowShape shape)
{
    Guesser guesser(row, given, shape);
    Columns columns = given;
    if (shape != RowShape::Text && given.text.empty())
        guesser.fill(columns.images, imageNames);
    if (shape == RowShape::Pairs)
        return pairColumns(guesser, row, columns);
    if (shape == RowShape::Prompts)
        return questionColumns(guesser, row, columns);
    if (shape == RowShape::Rated) {
        guesser.fill(columns.rating, {"label", "kto_tag", "rating", "thumbs", "desirable"});
        if (columns.rating.empty())
            throw badInput(guesser.refusal(tr("It is not clear which column says whether a reply is good.")).problem(),
                           {}, tr("Set data.columns.label. For pairs of replies, use the method dpo."));
    }
    if (shape == RowShape::Text) {
        guesser.fill(columns.text, textNames);
        if (columns.text.empty())
            throw guesser.refusal(tr("Pre-training needs a column of plain text."));
    }
    if (!columns.text.empty())
        return columns;

    if (given.prompt.empty())
        guesser.fill(columns.messages, messageNames);
    if (given.messages.empty())
        guesser.fill(columns.response, chosenNames);
    guesser.fill(columns.system, systemNames);
    if (columns.messages.empty()) {
        guesser.fill(columns.prompt, promptNames);
        guesser.fill(columns.prompt, {"input"});
        guesser.fill(columns.response, responseNames);
        guesser.fill(columns.input, inputNames);
    }
    if (columns.prompt.empty() && columns.messages.empty() && !columns.response.empty()) {
        if (messagesIn(*findCell(row, columns.response)))
            std::swap(columns.messages, columns.response); // a preference pair whose sides are whole conversations
        else if (!asPair(row, columns).rejected.empty())
            return columns;
    }
    askByImage(guesser, columns, true);
    if (!columns.messages.empty() || (!columns.prompt.empty() && !columns.response.empty()))
        return columns;
    if (guesser.holdsOnlyText() && columns.names().empty())
        guesser.fill(columns.text, textNames);
    if (columns.text.empty())
        throw guesser.refusal(tr("It is not clear which columns hold the prompt and the response."));
    return columns;
}

Columns withOptionalColumns(const Json &row, Columns columns)
{
    if (!columns.text.empty())
        return columns;
    std::vector<std::pair<std::string *, const Names *>> open;
    if (columns.system.empty())
        open.emplace_back(&columns.system, &systemNames);
    if (columns.input.empty() && !columns.prompt.empty())
        open.emplace_back(&columns.input, &inputNames);
    if (columns.images.empty())
        open.emplace_back(&columns.images, &imageNames);
    for (const auto &[name, cell] : row.items()) {
        for (const auto &[column, names] : open) {
            if (!isAmong(name, *names) || std::ranges::count(columns.names(), columnKey(name), columnKey) > 0)
                continue;
            if (!column->empty())
                throw badInput(tr("Either %1 or %2 could be meant.", inQuotes(*column), inQuotes(name)), {},
                               tr("Add one of them to data.ignore."));
            *column = name;
        }
    }
    return columns;
}

Columns asPair(const Json &row, Columns columns)
{
    if (columns.prompt.empty() && columns.messages.empty() && isAmong(columns.response, chosenNames)) {
        columns.chosen = std::exchange(columns.response, {});
        Guesser(row, {}, RowShape::Pairs).fill(columns.rejected, rejectedNames);
    }
    return columns;
}

bool isMediaColumn(const std::string &name)
{
    return isAmong(name, {"image", "images", "audio", "audios", "video", "videos"});
}

bool isPromptColumn(const std::string &name)
{
    return isAmong(name, promptNames) || isAmong(name, textNames) || isAmong(name, {"input", "sentence"});
}

bool isLabelColumn(const std::string &name)
{
    return isAmong(name, responseNames)
           || isAmong(name, {"label", "label_text", "label_name", "category", "class", "intent", "topic", "sentiment"});
}

bool isSideColumn(const std::string &name)
{
    return isAmong(name, metadataNames) || isAmong(name, systemNames) || name.starts_with(unnamedColumn);
}

bool isWellKnownColumn(const std::string &name)
{
    return std::ranges::any_of(std::array{&messageNames, &promptNames, &responseNames, &chosenNames, &rejectedNames,
                                          &inputNames, &systemNames, &textNames, &imageNames},
                               [&](const Names *names) { return isAmong(name, *names); });
}

const Json *findCell(const Json &row, const std::string &column)
{
    if (const auto exact = row.find(column); exact != row.end() || column.empty())
        return column.empty() ? nullptr : &*exact;
    for (auto entry = row.begin(); entry != row.end(); ++entry) {
        if (columnKey(entry.key()) == columnKey(column))
            return &*entry;
    }
    // "extra_info.answer" names a field within a column.
    const size_t dot = column.find('.');
    const Json *outer = dot == column.npos ? nullptr : findCell(row, column.substr(0, dot));
    return outer && outer->is_object() ? findCell(*outer, column.substr(dot + 1)) : nullptr;
}

} // namespace luthier
