#include "widgets/forms/settingwords.h"

#include "core/recipe/settings.h"
#include "widgets/services/qttext.h"
#include "widgets/services/typednumbers.h"

#include <QRegularExpression>

namespace luthier {
namespace {

struct ChoiceWords {
    const SettingInfo *setting; ///< null for any
    std::string_view value;
    std::string_view words;
};

const std::vector<ChoiceWords> &choiceWords()
{
    using namespace settings;
    static const std::vector<ChoiceWords> all{{&method, "sft", trLater("Learn from examples (SFT)")},
                                              {&method, "pretrain", trLater("Learn plain text (pre-training)")},
                                              {&method, "dpo", trLater("Learn from pairs of answers (DPO)")},
                                              {&method, "kto", trLater("Learn from thumbs up and down (KTO)")},
                                              {&method, "grpo", trLater("Learn from rewards (GRPO)")},
                                              {&method, "distill", trLater("Learn from a teacher (distillation)")},
                                              {&precision, "fp32", trLater("32 bits (fp32)")},
                                              {&precision, "bf16", trLater("16 bits (bf16)")},
                                              {&precision, "fp16", trLater("16 bits, for older GPUs (fp16)")},
                                              {&quantize, "none", trLater("Full weights")},
                                              {&quantize, "nf4", trLater("4 bits (nf4, QLoRA)")},
                                              {&quantize, "int8", trLater("8 bits (int8)")},
                                              {&thinking, "auto", trLater("As the data has it")},
                                              {&thinking, "on", trLater("Thinking on")},
                                              {&thinking, "off", trLater("Thinking off")},
                                              {&adapterKind, "lora", trLater("A small adapter (LoRA)")},
                                              {&adapterKind, "none", trLater("None: train every weight")},
                                              {&alsoTrain, "embeddings", trLater("The embeddings")},
                                              {&alsoTrain, "head", trLater("The head")},
                                              {&longRows, "cut", trLater("Cut them")},
                                              {&longRows, "skip", trLater("Leave them out")},
                                              {&dpoLoss, "sigmoid", trLater("DPO itself (sigmoid)")},
                                              {&dpoLoss, "ipo", "IPO"},
                                              {&dpoLoss, "orpo", "ORPO"},
                                              {&dpoLoss, "simpo", "SimPO"},
                                              {&grpoLoss, "dapo", trLater("By the step's tokens (DAPO)")},
                                              {&grpoLoss, "grpo", trLater("By each reply (GRPO)")},
                                              {&grpoLoss, "dr_grpo", trLater("By the reply limit (Dr. GRPO)")},
                                              {&optimizer, "adamw", "AdamW"},
                                              {&optimizer, "adamw8bit", trLater("AdamW in 8 bits")},
                                              {&schedule, "cosine", trLater("Falls along a cosine")},
                                              {&schedule, "linear", trLater("Falls in a straight line")},
                                              {&schedule, "constant", trLater("Stays constant")},
                                              {&trainScore, "none", trLater("By the loss alone")},
                                              {&trainScore, "label", trLater("Answers, as one of the labels")},
                                              {&trainScore, "final_number", trLater("Answers, by final number")},
                                              {&trainScore, "exact_match", trLater("Answers, by exact match")},
                                              {&offload, "activations", trLater("The activations")},
                                              {&offload, "optimizer", trLater("The optimizer")},
                                              {&device, "cpu", trLater("CPU")},
                                              {&device, "cuda", trLater("NVIDIA GPU")},
                                              {&matrixRoute, "builtin", trLater("Luthier's own")},
                                              {&matrixRoute, "blas", "BLAS"},
                                              {&matrixRoute, "onednn", "oneDNN"},
                                              {&matrixRoute, "int8", trLater("8 bits (int8)")},
                                              {nullptr, "auto", trLater("Automatic")},
                                              {nullptr, "none", trLater("Nothing")},
                                              {nullptr, "both", trLater("Both")},
                                              {nullptr, "true", trLater("On")},
                                              {nullptr, "false", trLater("Off")}};
    return all;
}

} // namespace

QString labelOf(const SettingInfo &setting)
{
    return toQt(tr(setting.label));
}

QString helpOf(const SettingInfo &setting)
{
    return withLabels(toQt(tr(setting.help)));
}

QString wordsFor(const SettingInfo &setting, const std::string &value)
{
    const auto found = std::ranges::find_if(choiceWords(), [&](const ChoiceWords &entry) {
        return entry.value == value && (!entry.setting || entry.setting == &setting);
    });
    const bool isChosen = setting.kind == SettingInfo::Kind::Choice || setting.kind == SettingInfo::Kind::Flag;
    return isChosen && found != choiceWords().end() ? toQt(tr(found->words)) : toQt(shownValue(setting, value));
}

QString roleName(const SettingInfo &column)
{
    using namespace settings;
    static const std::map<const SettingInfo *, std::string_view> names{
        {&promptColumn, trLater("Prompt")},         {&responseColumn, trLater("Answer")},
        {&inputColumn, trLater("Added input")},     {&systemColumn, trLater("Instruction")},
        {&messagesColumn, trLater("Conversation")}, {&textColumn, trLater("Plain text")},
        {&chosenColumn, trLater("Better answer")},  {&rejectedColumn, trLater("Worse answer")},
        {&ratingColumn, trLater("Rating")},         {&imagesColumn, trLater("Images")}};
    return toQt(tr(names.at(&column)));
}

QString withLabels(const QString &message)
{
    // What is quoted, or is part of a path or a file's name, is the user's own text.
    static const QRegularExpression key(
        R"re("[^"]*"|(?<![\w/.\-])([a-z]+(?:\.[a-z_]+)+)(?![\w/\-]|\.\w)(?:=(\w+(?:\.\d+)?))?)re");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : key.globalMatch(message)) {
        const SettingInfo *setting = findSetting(match.captured(1).toStdString());
        if (!setting)
            continue;
        text += message.sliced(done, match.capturedStart() - done) + "“" + labelOf(*setting) + "”";
        if (match.hasCaptured(2))
            text += " = " + wordsFor(*setting, match.captured(2).toStdString());
        done = match.capturedEnd();
    }
    return text + message.sliced(done);
}

} // namespace luthier
