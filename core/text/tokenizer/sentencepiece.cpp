#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/text/tokenizer/vocabulary.h"

#include <algorithm>
#include <sentencepiece_processor.h>

namespace luthier {
namespace {

using Processor = sentencepiece::SentencePieceProcessor;

constexpr std::string_view spaceMark = "▁";

std::shared_ptr<const Processor> load(const std::string &bytes, const fs::path &path)
{
    auto processor = std::make_shared<Processor>();
    if (!processor->LoadFromSerializedProto(bytes).ok()) {
        throw badInput(tr("This is not a SentencePiece model."), path,
                       tr("Use the model's Transformers release, which has a tokenizer.json."));
    }
    return processor;
}

} // namespace

Vocabulary readSentencePiece(const fs::path &path, bool legacy)
{
    const std::string bytes = readFile(path, 64 * mebibyte);
    const auto processor = load(bytes, path);
    // The library has no switch for its leading space, but appended protobuf fields override earlier ones:
    // these four bytes say normalizer_spec { add_dummy_prefix: false }.
    const auto withoutSpace = load(bytes + std::string("\x1A\x02\x18\x00", 4), path);

    Vocabulary vocabulary;
    vocabulary.normalize = [](std::string_view text, TextPosition) { return std::string(text); };
    vocabulary.encode = [=](std::string_view text, TextPosition position, TokenIds &ids) {
        const bool wantsSpace =
            position == TextPosition::Start || (legacy && position == TextPosition::AfterAddedToken);
        std::ranges::copy((wantsSpace ? processor : withoutSpace)->EncodeAsIds(text), std::back_inserter(ids));
    };
    vocabulary.bytesOf = [processor](const std::string &spelling) {
        if (processor->IsByte(processor->PieceToId(spelling)))
            return std::string(1, static_cast<char>(std::stoi(spelling.substr(3), nullptr, 16)));
        return replaceAll(spelling, spaceMark, " ");
    };
    vocabulary.dropsFirstSpace = processor->EncodeAsIds("a") != withoutSpace->EncodeAsIds("a");
    for (TokenId id = 0; id < processor->GetPieceSize(); ++id) {
        vocabulary.spellings.emplace_back(processor->IdToPiece(id));
        vocabulary.scores.push_back(processor->GetScore(id));
        if (processor->IsControl(id) || processor->IsUnknown(id))
            vocabulary.addedTokens.push_back({.id = id, .content = vocabulary.spellings.back(), .special = true});
    }
    return vocabulary;
}

} // namespace luthier
