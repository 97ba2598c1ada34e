// Shows the comparisons what no command prints:
//   luthier-probe MODEL                  its parameter count
//   luthier-probe MODEL OUT ID...        its fp32 logits for these ids, as safetensors
//   luthier-probe TEMPLATE.jinja         rendered with the JSON variables on standard input
//   luthier-probe --judge                whether each [reply, right answer] on standard input has one final number
//   luthier-probe --read MODEL           the parts of each {prompt, reply, tools} on standard input, given as ids
//   luthier-probe --tiles MODEL IMAGE    the bytes of the tiles that the model is shown
#include "core/engine/load/loadedmodel.h"
#include "core/tasks/score/answers.h"
#include "core/text/jinja/template.h"

#include <iostream>

using namespace luthier;

namespace {

void saveLogits(const std::vector<std::string> &arguments)
{
    HubClient hub;
    const ModelLocation location = locateModel(arguments[0], {}, ModelParts::Weights, hub);
    const LoadedModel model(location, {}, {});
    const auto [decoder, adapter] = model.policy();
    TokenIds ids;
    for (const std::string &id : std::span(arguments).subspan(2))
        ids.push_back(std::stoi(id));
    const Batch batch({{.ids = ids, .adapter = adapter}}, at::kCPU);
    saveTensors(arguments[1], {{"logits", decoder->logits(decoder->forward(batch), adapter)}});
}

void printTiles(const ChatFormat &format, const std::string &image)
{
    Conversation conversation = Conversation::asking(std::string(imageMarker));
    conversation.messages[0]["images"] = {image};
    for (const ImageRun &run : format.promptOf(conversation).images)
        std::ranges::copy(run.image->takeTile(run.tile).values, std::ostreambuf_iterator(std::cout));
}

Json judged(const Json &pairs)
{
    Json verdicts;
    for (const Json &pair : pairs) {
        const std::string answer = pair.at(1);
        requireNumericAnswer(answer);
        verdicts.push_back(hasSameFinalNumber(pair.at(0).get<std::string>(), answer));
    }
    return verdicts;
}

Json partsOf(const Json &cases, const ChatFormat &format)
{
    Json results = Json::array();
    for (const Json &each : cases) {
        TokenIds reply = each.at("reply");
        const auto stop = std::ranges::find_if(reply, [&](TokenId id) { return format.isStop(id); });
        const bool endsAtStop = stop - reply.begin() + 1 == std::ssize(reply);
        const bool startsInThought = format.opensThought(each.at("prompt").get<TokenIds>());
        const ReplyParts parts = readReply(format.replyText(reply), startsInThought, each.at("tools"));
        ReplyReader reader(startsInThought, each.at("tools"));
        TextStream stream = format.replyStream();
        ReplyReader::Piece streamed;
        for (const TokenId id : reply) {
            const auto piece = reader.add(format.isStop(id) ? stream.finish() : stream.add(id), format.isStop(id));
            streamed = {streamed.thought + piece.thought, streamed.answer + piece.answer};
        }
        results.push_back({{"thought", parts.thought},
                           {"answer", parts.answer},
                           {"tool_calls", parts.toolCalls},
                           {"streamed", Json::array({streamed.thought, streamed.answer})},
                           {"text", format.replyText(reply)},
                           {"ends_at_stop", endsAtStop}});
    }
    return results;
}

} // namespace

int main(int argc, char **argv)
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    try {
        if (arguments.at(0).ends_with(".jinja"))
            std::cout
                << jinja::Template(readFile(arguments[0], 1 << 20)).render(Json::parse(std::cin), std::time(nullptr));
        else if (arguments[0] == "--judge")
            std::cout << judged(Json::parse(std::cin));
        else if (arguments[0] == "--read")
            std::cout << partsOf(Json::parse(std::cin), ChatFormat(arguments.at(1), 0));
        else if (arguments[0] == "--tiles")
            printTiles(ChatFormat(arguments.at(1), 0), arguments.at(2));
        else if (arguments.size() == 1)
            std::cout << parameterCount(readModelConfig(arguments[0]));
        else
            saveLogits(arguments);
        return 0;
    } catch (...) {
        std::cerr << currentError().what();
        return static_cast<int>(currentError().kind());
    }
}
