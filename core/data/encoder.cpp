#include "core/data/encoder.h"

#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/data/accounting.h"
#include "core/data/conversationencoder.h"

namespace luthier {
namespace {

bool holdsWholePrompt(const Sample &sample, const ChatFormat &format)
{
    return sample.hasPlainPrompt
           && format.turnTokens().isWholePrompt(
               sample.conversation.messages[0]["content"].get_ref<const std::string &>());
}

/// A prompt that holds the template already, with the token that chat starts with.
std::string wholePromptOf(const Sample &sample, const ChatFormat &format)
{
    const auto &prompt = sample.conversation.messages[0]["content"].get_ref<const std::string &>();
    if (!format.options().system.empty())
        throw badInput(tr("This row holds the chat template already, so the system prompt cannot be added to it."), {},
                       tr("Set data.system to none."));
    const std::string_view words = trimmed(prompt);
    return words.starts_with(format.promptStart()) ? prompt : format.promptStart() + prompt;
}

Example encodePreformatted(const Sample &sample, const ChatFormat &format)
{
    Json reply = sample.conversation.messages[1]["content"];
    const std::string ownEnd = format.turnTokens().takeFinalStop(reply.get_ref<std::string &>());
    const bool hasTurnToken = format.turnTokens().escape(reply);
    Example example =
        encodeContinuation(wholePromptOf(sample, format),
                           reply.get<std::string>() + (ownEnd.empty() ? format.replyEnd() : ownEnd), format);
    example.issues.add(RowIssue::HoldsTemplate);
    checkThoughts(sample, format);
    if (const bool thinks = hasThought(sample); thinks || thoughtClosedBy(wholePromptOf(sample, format)))
        example.issues.add(thinks ? RowIssue::WithThought : RowIssue::WithoutThought);
    if (hasTurnToken)
        example.issues.add(RowIssue::TurnTokenInText);
    return example;
}

/// One side of a pair of texts.
Example encodeEnding(const Sample &sample, const ChatFormat &format)
{
    std::string text = *sample.text;
    const std::string ownEnd = format.turnTokens().takeFinalStop(text);
    const std::string end =
        ownEnd.empty() ? valueOr<std::string>(format.tokenizer().namedTokens(), "eos_token", {}) : ownEnd;
    Example example = encodeContinuation(sample.opening, text + end, format);
    example.ids = format.tokenizer().withLeadingIds(std::move(example.ids));
    example.trained.insert(example.trained.begin(), example.ids.size() - example.trained.size(), 0);
    return example;
}

/// Where `count` tokens can be taken out of a prompt's middle. With images, that is after the last of them.
std::optional<size_t> placeToCut(const Example &example, size_t prompt, size_t count)
{
    constexpr size_t closingTokens = 2; // of an image
    constexpr size_t openingTokens = 8; // of the reply
    size_t place = (prompt - count) / 2;
    for (const ImageRun &run : example.images) {
        if (std::cmp_greater_equal(run.start, prompt))
            break;
        place = std::max(place, static_cast<size_t>(run.end()) + closingTokens);
        if (place + count + openingTokens > prompt)
            return std::nullopt;
    }
    return place;
}

void applyLimits(Example &example, const LengthLimits &limits)
{
    if (!example.images.empty())
        example.issues.add(RowIssue::WithImage);
    const auto remove = [&](size_t begin, size_t end) {
        if (begin >= end)
            return;
        example.issues.add(limits.skipLongRows ? RowIssue::TooLong : RowIssue::Cut);
        example.ids.erase(example.ids.begin() + static_cast<ptrdiff_t>(begin),
                          example.ids.begin() + static_cast<ptrdiff_t>(end));
        example.trained.erase(example.trained.begin() + static_cast<ptrdiff_t>(begin),
                              example.trained.begin() + static_cast<ptrdiff_t>(end));
        std::erase_if(example.images, [&](const ImageRun &run) {
            return std::cmp_greater_equal(run.start, begin) && std::cmp_less(run.start, end);
        });
        for (ImageRun &run : example.images)
            run.start -= std::cmp_greater_equal(run.start, end) ? static_cast<int64_t>(end - begin) : 0;
    };
    const size_t room = limits.total - limits.reserved;
    const size_t promptRoom = limits.reserved > 0 ? std::min(limits.prompt, room) : limits.prompt;
    if (const size_t prompt = std::ranges::find(example.trained, 1) - example.trained.begin(); prompt > promptRoom) {
        if (const auto place = placeToCut(example, prompt, prompt - promptRoom))
            remove(*place, *place + prompt - promptRoom);
        else
            example.issues.add(RowIssue::TooLong);
        if (promptRoom < limits.prompt)
            example.issues.add(RowIssue::OverMaxLength);
    }
    size_t end = 0;
    for (size_t kept = 0; end < example.ids.size() && (kept += example.trained[end]) <= limits.response;)
        ++end;
    if (end > room)
        example.issues.add(RowIssue::OverMaxLength);
    end = std::min(end, room);
    // No trained token lies within an image, so a row that ends on one splits none.
    while (!example.images.empty() && end < example.ids.size() && end > 0 && example.trained[end - 1] == 0)
        --end;
    remove(end, example.ids.size());
}

} // namespace

Example encodeText(const std::string &text, const Tokenizer &tokenizer, bool isFirst, bool isLast)
{
    Example example{.ids = tokenizer.encode(text, isFirst ? TextPosition::Start : TextPosition::Continuation)};
    if (isFirst)
        example.ids = tokenizer.withLeadingIds(std::move(example.ids));
    if (const auto end = tokenizer.endId(); end && isLast && !trimmed(text).ends_with(tokenizer.bytesOf(*end)))
        example.ids.push_back(*end);
    example.trained.assign(example.ids.size(), 1);
    if (isFirst && !example.ids.empty())
        example.trained[0] = 0;
    example.fullLength = example.ids.size();
    return example;
}

Example encodeSample(const Sample &sample, const ChatFormat &format, const LengthLimits &limits, size_t firstReply)
{
    Example example;
    if (sample.text && !sample.hasBlankCell)
        example = sample.opening.empty() ? encodeText(*sample.text, format.tokenizer()) : encodeEnding(sample, format);
    else if (firstReply < sample.trainedTurns.size())
        example = sample.conversation.messages.size() == 2 && sample.conversation.messages[1].size() == 2
                          && holdsWholePrompt(sample, format)
                      ? encodePreformatted(sample, format)
                      : encodeConversation(sample, format, firstReply);
    std::ranges::copy(sample.ignored, std::back_inserter(example.ignored));
    example.fullLength = example.ids.size();
    applyLimits(example, limits);
    if (sample.hasBlankCell)
        example.issues.add(RowIssue::Blank);
    if (example.trainedCount() == 0 && !example.issues.has(RowIssue::TooLong))
        example.issues.add(RowIssue::NothingToTrain);
    if (example.issues.has(RowIssue::OverMaxLength) && !example.issues.isUsable())
        example.nextReply = 0; // the later replies lie past the limit too
    return example;
}

Example encodePair(const std::pair<Sample, Sample> &pair, const ChatFormat &format, const LengthLimits &limits)
{
    auto [chosen, rejected] = pair;
    chosen.rivalThinks = hasThought(rejected);
    rejected.rivalThinks = hasThought(chosen);
    Example example = encodeSample(chosen, format, limits);
    Example worse = encodeSample(rejected, format, limits);
    if (example.nextReply != 0 || worse.nextReply != 0)
        throw badInput(
            tr("The sides of this pair differ in several replies, and the model's chat template rewrites the "
               "earlier ones."),
            {}, tr("Let them differ in the last reply alone."));
    for (std::string &name : worse.ignored) {
        if (std::ranges::count(example.ignored, name) == 0)
            example.ignored.push_back(std::move(name));
    }
    example.fullLength = std::max(example.fullLength, worse.fullLength);
    example.issues.bits |= worse.issues.bits;
    if (example.ids == worse.ids && !example.issues.has(RowIssue::TooLong)) // they differed only past the cut
        example.issues.add(RowIssue::NothingToTrain);
    example.rejectedImages = std::move(worse.images);
    example.rejectedIds = std::move(worse.ids);
    example.rejectedTrained = std::move(worse.trained);
    return example;
}

Example encodePrompt(const Sample &sample, const ChatFormat &format, const LengthLimits &limits)
{
    Example example;
    if (sample.hasBlankCell) {
        example.issues.add(RowIssue::Blank);
        example.issues.add(RowIssue::NothingToTrain);
        return example;
    }
    if (holdsWholePrompt(sample, format)) {
        example.ids = format.tokenizer().encode(wholePromptOf(sample, format));
        example.issues.add(RowIssue::HoldsTemplate);
    } else {
        Conversation conversation = sample.conversation;
        if (format.prepare(conversation))
            example.issues.add(RowIssue::TurnTokenInText);
        const std::string text = format.render(conversation, true);
        requireToolsRendered(conversation, true, text, format);
        example.ignored = fieldsLeftOut(sample.conversation, conversation.messages.size(), {}, text, format);
        example.ids = format.tokenizer().encodeEscaped(text).ids;
        example.images = format.imageRunsIn(example.ids, conversation);
    }
    std::ranges::copy(sample.ignored, std::back_inserter(example.ignored));
    example.trained.resize(example.ids.size());
    example.fullLength = example.ids.size();
    applyLimits(example, limits);
    return example;
}

std::vector<Stretch> stretchesOf(const Example &example, const Tokenizer &tokenizer)
{
    std::vector<Stretch> stretches;
    auto run = example.images.begin();
    for (size_t i = 0; i < example.ids.size(); ++i) {
        if (i == 0 || example.trained[i] != example.trained[i - 1])
            stretches.push_back({{}, example.trained[i] != 0});
        stretches.back().text += tokenizer.bytesOf(example.ids[i]);
        if (run != example.images.end() && std::cmp_equal(run->start, i)) {
            stretches.back().text += filled("×%1", run->length());
            i = run++->end() - 1;
        }
    }
    for (Stretch &stretch : stretches)
        stretch.text = utf8::repaired(stretch.text);
    return stretches;
}

} // namespace luthier
