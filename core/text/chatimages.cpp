// The part of ChatFormat that deals with the images of a conversation.

#include "core/base/images/imagefile.h"
#include "core/base/strings.h"
#include "core/text/chatformat.h"

namespace luthier {
namespace {

/// A noncharacter. From prepare() to render(), it holds an image's place in a content.
constexpr std::string_view imagePlace = "\uFDD1";

/// Whether its images are numbers among those of its conversation by now.
bool hasOpenedImages(const Json &message)
{
    return hasImages(message) && message["images"][0].is_number();
}

Error imagesUnwritten()
{
    return badInput(tr("The model's chat template does not write each of these images once."), {},
                    tr("Put images into the user's messages, or give the model's folder another chat_template.jinja."));
}

} // namespace

bool hasImages(const Json &message)
{
    const auto images = message.find("images");
    return images != message.end() && images->is_array() && !images->empty();
}

ChatFormat ChatFormat::withImageLimit(int64_t most) const
{
    ChatFormat limited = *this;
    if (m_images)
        limited.m_images = m_images->limitedTo(most);
    return limited;
}

void ChatFormat::openImages(Conversation &conversation) const
{
    for (Json &message : conversation.messages) {
        if (!hasImages(message) || hasOpenedImages(message))
            continue;
        if (!m_images)
            throw badInput(tr("This model cannot be given images, or its folder lacks the settings for them."), {},
                           tr("Choose SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 or Gemma 4. To train on the text alone, add "
                              "the images' column to data.ignore."));
        for (Json &reference : message["images"]) {
            Image image = openImage(reference.get_ref<const std::string &>());
            ImageFit fit = m_images->fit(image.size);
            reference = conversation.images.size();
            conversation.images.push_back(std::make_shared<const FittedImage>(std::move(image), std::move(fit)));
        }
        message["content"] = replaceAll(message["content"].get_ref<const std::string &>(), imageMarker, imagePlace);
    }
}

void ChatFormat::partImages(Json &messages)
{
    for (Json &message : messages) {
        if (!hasOpenedImages(message))
            continue;
        Json parts = Json::array();
        for (const std::string &text : split(message["content"].get_ref<const std::string &>(), imagePlace)) {
            if (!text.empty())
                parts.push_back({{"type", "text"}, {"text", text}});
            parts.push_back({{"type", "image"}});
        }
        parts.erase(parts.size() - 1);
        message["content"] = std::move(parts);
        message.erase("images");
    }
}

std::string ChatFormat::withImageTokens(std::string text, const Conversation &conversation) const
{
    std::vector<size_t> shown;
    for (const Json &message : conversation.messages) {
        if (hasOpenedImages(message))
            shown.insert(shown.end(), message["images"].begin(), message["images"].end());
    }
    if (shown.empty())
        return text;
    const std::vector<std::string> pieces = split(text, m_images->marker());
    if (pieces.size() != shown.size() + 1)
        throw imagesUnwritten();
    text = pieces[0];
    for (size_t index = 0; index < shown.size(); ++index)
        text += m_images->textFor(conversation.images.at(shown[index])->fit()) + pieces[index + 1];
    return text;
}

ImageRuns ChatFormat::imageRunsIn(const TokenIds &ids, const Conversation &conversation) const
{
    ImageRuns runs;
    if (conversation.images.empty())
        return runs;
    const TokenId placeholder = tokenizer().idOf(m_images->placeholder()).value_or(-1);
    auto next = ids.begin();
    for (const auto &image : conversation.images) {
        for (int64_t tile = 0; tile < image->fit().tileCount(); ++tile) {
            next = std::find(next, ids.end(), placeholder);
            if (next == ids.end() && tile == 0 && tokenizer().addedToken(placeholder))
                return runs; // the rest are in later turns
            const int64_t length = runs.emplace_back(next - ids.begin(), image, tile).length();
            if (ids.end() - next < length || std::count(next, next + length, placeholder) != length)
                throw badInput(tr("The model's tokenizer lacks the token %1.", m_images->placeholder()), {},
                               tr("Check that the tokenizer and the weights come from the same model."));
            next += length;
        }
    }
    return runs;
}

} // namespace luthier
