#pragma once

#include "core/recipe/setting.h"

#include <cstdint>

/// Every setting of a recipe. A key, once released, keeps its name and meaning.
namespace luthier::settings {

using enum SettingInfo::Kind;
using MaybeInteger = std::optional<int64_t>;
using Texts = std::vector<std::string>;

bool usesAdapter(const Recipe &recipe);
bool evaluates(const Recipe &recipe);

// clang-format off
inline const Setting<std::string> name{{
    .key = "name", .label = "Name", .kind = Text, .basic = true,
    .help = "What the run is called. If empty, it is named after its data."}};
inline const Setting<std::string> method{{
    .key = "method", .label = "Method", .kind = Choice, .defaultText = "sft", .words = {"sft"},
    .help = "Supervised fine-tuning: the model learns to give the replies in the data."}};

inline const Setting<std::string> modelId{{
    .key = "model.id", .label = "Model", .kind = Model, .required = true, .basic = true,
    .help = "The model to start from. Starting from a LoRA checkpoint continues its adapter."}};
inline const Setting<std::string> modelRevision{{
    .key = "model.revision", .label = "Revision", .kind = Text, .defaultText = "main",
    .help = "The branch, tag or commit of a model on the Hub. A run records the commit."}};
inline const Setting<std::string> precision{{
    .key = "model.precision", .label = "Precision", .kind = Choice, .defaultText = "auto",
    .words = {"auto", "fp32", "bf16"},
    .help = "The number type of the arithmetic; auto takes bf16 where the hardware has it. Trained weights and the "
            "optimizer always use fp32."}};
inline const Setting<std::string> quantize{{
    .key = "model.quantize", .label = "Quantise", .kind = Choice, .defaultText = "none", .words = {"none"},
    .help = "Frozen weights are held in the chosen precision."}};

inline const Setting<std::string> adapterKind{{
    .key = "adapter.kind", .label = "Adapter", .kind = Choice, .defaultText = "lora", .words = {"lora", "none"},
    .basic = true,
    .help = "lora trains a small adapter beside the model; none trains every weight and needs far more memory."}};
inline const Setting<int64_t> loraRank{{
    .key = "adapter.rank", .label = "Rank", .kind = Integer, .defaultText = "16", .range = {1, 512}, .basic = true,
    .appliesWhen = usesAdapter,
    .help = "Higher learns more and needs more memory."}};
inline const Setting<double> loraAlpha{{
    .key = "adapter.alpha", .label = "Alpha", .kind = Number, .defaultText = "32", .range = {0.001, 10000},
    .appliesWhen = usesAdapter,
    .help = "The adapter's effect is multiplied by alpha divided by rank."}};
inline const Setting<double> loraDropout{{
    .key = "adapter.dropout", .label = "Dropout", .kind = Number, .defaultText = "0", .range = {0, 0.9},
    .appliesWhen = usesAdapter,
    .help = "The share of the adapter's inputs that is hidden at random in training. Above 0, steps are slower."}};
inline const Setting<Texts> loraTargets{{
    .key = "adapter.targets", .label = "Layers", .kind = Names, .defaultText = "all-linear", .words = {"all-linear"},
    .appliesWhen = usesAdapter,
    .help = "The layers to adapt, such as [q_proj, v_proj]."}};

inline const Setting<Texts> trainData{{
    .key = "data.train", .label = "Training data", .kind = Data, .required = true, .basic = true,
    .help = "Conversations, prompts with responses, or plain text, as JSONL, JSON, CSV, TSV, Parquet or TXT."}};
inline const Setting<Texts> dataWeights{{
    .key = "data.weights", .label = "Mix", .kind = Numbers, .range = {0.000001, 1000000},
    .help = "One weight for each entry of the training data: [3, 1] draws three examples of the first for one of "
            "the second. If empty, every row counts once."}};
inline const Setting<Texts> evalData{{
    .key = "data.eval", .label = "Evaluation data", .kind = DataOrShare, .defaultText = "none", .words = {"none"},
    .range = {0.0001, 0.9}, .basic = true,
    .help = "Rows that are never trained on and show whether the model really learns: a file, or a share of the "
            "training data such as 0.05."}};
inline const Setting<int64_t> evalRows{{
    .key = "data.eval_rows", .label = "Evaluation rows", .kind = Integer, .defaultText = "200", .range = {1, 1e9},
    .appliesWhen = evaluates,
    .help = "Each evaluation uses the first rows, up to this many."}};
inline const Setting<std::string> promptColumn{{
    .key = "data.columns.prompt", .label = "Prompt column", .kind = Text,
    .help = "The column with the user's words. Columns are guessed when none is given."}};
inline const Setting<std::string> responseColumn{{
    .key = "data.columns.response", .label = "Response column", .kind = Text,
    .help = "The column with the reply to learn."}};
inline const Setting<std::string> inputColumn{{
    .key = "data.columns.input", .label = "Input column", .kind = Text,
    .help = "A column that is added to the prompt after a blank line, like Alpaca's input."}};
inline const Setting<std::string> systemColumn{{
    .key = "data.columns.system", .label = "System column", .kind = Text,
    .help = "A column with the system prompt."}};
inline const Setting<std::string> messagesColumn{{
    .key = "data.columns.messages", .label = "Messages column", .kind = Text,
    .help = "A column with a whole conversation, in place of a prompt."}};
inline const Setting<std::string> textColumn{{
    .key = "data.columns.text", .label = "Text column", .kind = Text,
    .help = "A column of plain text, of which every token is learnt."}};
inline const Setting<int64_t> maxLength{{
    .key = "data.max_length", .label = "Maximum length", .kind = Integer, .defaultText = "1024", .range = {2, 1048576},
    .help = "The most tokens that one example may have."}};
inline const Setting<MaybeInteger> maxPromptLength{{
    .key = "data.max_prompt_length", .label = "Prompt limit", .kind = Integer, .defaultText = "none",
    .words = {"none"}, .range = {16, 1048576},
    .help = "The most tokens before the first reply. Cutting takes them from the middle, which keeps the template's "
            "opening and closing."}};
inline const Setting<MaybeInteger> maxResponseLength{{
    .key = "data.max_response_length", .label = "Response limit", .kind = Integer, .defaultText = "none",
    .words = {"none"}, .range = {1, 1048576},
    .help = "The most trained tokens in one example."}};
inline const Setting<std::string> longRows{{
    .key = "data.long_rows", .label = "Long rows", .kind = Choice, .defaultText = "cut", .words = {"cut", "skip"},
    .help = "Whether a row over a limit is cut or left out. Either way the run reports it."}};
inline const Setting<bool> skipInvalid{{
    .key = "data.skip_invalid", .label = "Skip invalid rows", .kind = Flag, .defaultText = "false",
    .help = "Leave out and report malformed rows, in place of refusing the file."}};
inline const Setting<bool> shuffle{{
    .key = "data.shuffle", .label = "Shuffle", .kind = Flag, .defaultText = "true",
    .help = "Take the rows in a new order each epoch. The order depends only on the seed and the epoch."}};

inline const Setting<MaybeInteger> steps{{
    .key = "train.steps", .label = "Steps", .kind = Integer, .range = {1, 1e9}, .basic = true,
    .replaces = "train.epochs",
    .help = "How many times the weights are updated. With neither steps nor epochs, the run is one epoch."}};
inline const Setting<std::optional<double>> epochs{{
    .key = "train.epochs", .label = "Epochs", .kind = Number, .range = {0.0001, 10000}, .replaces = "train.steps",
    .help = "Passes over the data, in place of steps."}};
inline const Setting<int64_t> batchSize{{
    .key = "train.batch_size", .label = "Batch size", .kind = Integer, .defaultText = "8", .range = {1, 65536},
    .basic = true,
    .help = "Examples per step. The last batch of an epoch may be smaller."}};
inline const Setting<std::optional<double>> learningRate{{
    .key = "train.learning_rate", .label = "Learning rate", .kind = Number, .defaultText = "auto", .words = {"auto"},
    .range = {0}, .basic = true,
    .help = "The highest rate of the schedule; auto is 2e-4 with LoRA and 2e-5 without."}};
inline const Setting<std::string> schedule{{
    .key = "train.schedule", .label = "Schedule", .kind = Choice, .defaultText = "cosine",
    .words = {"cosine", "linear", "constant"},
    .help = "How the learning rate falls after the warm-up."}};
inline const Setting<int64_t> warmupSteps{{
    .key = "train.warmup_steps", .label = "Warm-up steps", .kind = Integer, .defaultText = "0", .range = {0, 1e9},
    .help = "Steps over which the learning rate rises from zero."}};
inline const Setting<double> weightDecay{{
    .key = "train.weight_decay", .label = "Weight decay", .kind = Number, .defaultText = "0", .range = {0, 10},
    .help = "AdamW's pull towards zero. Biases and norm weights are spared."}};
inline const Setting<double> maxGradNorm{{
    .key = "train.max_grad_norm", .label = "Gradient limit", .kind = Number, .defaultText = "1.0", .range = {0},
    .help = "A gradient with a larger norm is scaled down to this one; 0 turns that off."}};
inline const Setting<double> balanceLoss{{
    .key = "train.balance_loss", .label = "Expert balance", .kind = Number, .defaultText = "0", .range = {0, 10},
    .help = "For a mixture of experts: the weight of a loss, taken per example, that spreads tokens evenly."}};
inline const Setting<int64_t> seed{{
    .key = "train.seed", .label = "Seed", .kind = Integer, .defaultText = "42", .range = {0},
    .help = "Decides the data order, the adapter's start and dropout."}};
inline const Setting<int64_t> evalEvery{{
    .key = "train.eval_every", .label = "Evaluate every", .kind = Integer, .defaultText = "20", .range = {0, 1e9},
    .mayChangeOnResume = true, .appliesWhen = evaluates,
    .help = "Steps between evaluations. There is always one before the first step and one after the last."}};
inline const Setting<int64_t> saveEvery{{
    .key = "train.save_every", .label = "Save every", .kind = Integer, .defaultText = "20", .range = {0, 1e9},
    .mayChangeOnResume = true,
    .help = "Steps between checkpoints. There is always one at the end and at a stop, and none is ever deleted."}};
inline const Setting<MaybeInteger> microBatchTokens{{
    .key = "train.micro_batch_tokens", .label = "Tokens at a time", .kind = Integer, .defaultText = "auto",
    .words = {"auto"}, .range = {1, 1e9}, .mayChangeOnResume = true,
    .help = "A batch is computed in parts of about this many tokens. It changes memory and speed, and the result "
            "only by rounding."}};
inline const Setting<int64_t> processes{{
    .key = "train.processes", .label = "Processes", .kind = Integer, .defaultText = "1", .range = {1, 1},
    .help = "A run trains in one process."}};
inline const Setting<std::string> device{{
    .key = "train.device", .label = "Device", .kind = Choice, .defaultText = "auto", .words = {"auto", "cpu", "cuda"},
    .mayChangeOnResume = true,
    .help = "auto takes an NVIDIA GPU if there is one."}};
inline const Setting<MaybeInteger> threads{{
    .key = "train.threads", .label = "CPU threads", .kind = Integer, .defaultText = "auto", .words = {"auto"},
    .range = {1, 1024}, .mayChangeOnResume = true,
    .help = "auto is one for each core."}};
inline const Setting<std::string> matrixRoute{{
    .key = "train.matrix_route", .label = "Matrix route", .kind = Choice, .defaultText = "auto",
    .words = {"auto", "blas", "onednn"}, .mayChangeOnResume = true,
    .help = "The library for fp32 products on a CPU; auto takes the faster one for this processor."}};
// clang-format on

} // namespace luthier::settings
