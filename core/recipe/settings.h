#pragma once

#include "core/recipe/setting.h"

#include <cstdint>
#include <string>

/// Every setting of a recipe. A key, once released, keeps its name and meaning.
namespace luthier::settings {

using enum SettingInfo::Kind;
using MaybeInteger = std::optional<int64_t>;
using Texts = std::vector<std::string>;

using MaybeNumber = std::optional<double>;

std::vector<std::string_view> methodNames();

// When a setting applies, and the defaults that follow other settings. One in a section that is named after a method
// applies to that method alone.
bool usesAdapter(const Recipe &recipe);
bool trainsAllWeights(const Recipe &recipe);
bool usesDropout(const Recipe &recipe);
bool evaluates(const Recipe &recipe);
bool evaluatesOrSamples(const Recipe &recipe);
bool mayScore(const Recipe &recipe);
bool hasSamplePrompts(const Recipe &recipe);
bool startsFromScratch(const Recipe &recipe);
bool isSynthetic(const Recipe &recipe);
bool imitates(const Recipe &recipe);
bool packsText(const Recipe &recipe);
bool readsPairs(const Recipe &recipe);
bool readsRatings(const Recipe &recipe);
bool drawsReplies(const Recipe &recipe);
bool usesRewards(const Recipe &recipe);
bool hasPrompts(const Recipe &recipe);
bool hasResponseColumn(const Recipe &recipe);
bool learnsGivenReplies(const Recipe &recipe);
bool isSimpo(const Recipe &recipe);
bool penalisesKl(const Recipe &recipe);
bool countsWarmupInSteps(const Recipe &recipe);
bool rewardsRegex(const Recipe &recipe);
bool rewardsLength(const Recipe &recipe);
bool rewardsByProgram(const Recipe &recipe);
bool rewardsByJudge(const Recipe &recipe);
std::string_view adapterKindDefault(const Recipe &recipe);
std::string_view dpoBetaDefault(const Recipe &recipe);
std::string_view keepBestDefault(const Recipe &recipe);
std::string_view finalNumberDefault(const Recipe &recipe);

// clang-format off
inline const Setting<std::string> name{{
    .key = "name", .label = "Name", .kind = Text, .basic = true,
    .help = "What the run is called. If empty, it is named after its data."}};
inline const Setting<std::string> method{{
    .key = "method", .label = "Method", .kind = Choice, .defaultText = "sft", .words = methodNames(), .basic = true,
    .help = "sft learns the replies in the data; pretrain learns plain text; dpo learns to prefer one reply to "
            "another; kto learns from replies that are rated good or bad; grpo learns from rewards for its own "
            "replies; distill learns a teacher's probabilities."}};

inline const Setting<std::string> modelId{{
    .key = "model.id", .label = "Model", .kind = Model, .required = true, .basic = true,
    .help = "The model to start from. Starting from a LoRA checkpoint continues its adapter."}};
inline const Setting<std::string> modelRevision{{
    .key = "model.revision", .label = "Revision", .kind = Text, .defaultText = "main",
    .help = "The branch, tag or commit of a model on the Hub. A run records the commit."}};
inline const Setting<std::string> precision{{
    .key = "model.precision", .label = "Precision", .kind = Choice, .defaultText = "auto",
    .words = {"auto", "fp32", "bf16", "fp16"},
    .help = "The number type of the arithmetic; auto takes bf16 where the hardware has it. fp16, with loss scaling, is "
            "for GPUs before Ampere. Trained weights and the optimizer always use fp32."}};
inline const Setting<std::string> quantize{{
    .key = "model.quantize", .label = "Quantise", .kind = Choice, .defaultText = "none",
    .words = {"none", "nf4", "int8"}, .basic = true, .appliesWhen = usesAdapter,
    .help = "Holds the frozen layers in 4 bits (nf4, which makes it QLoRA) or 8 bits, to fit a larger model."}};
inline const Setting<std::string> fromScratch{{
    .key = "model.from_scratch", .label = "From scratch", .kind = Path, .defaultText = "no",
    .words = {"no", "same", "1m", "10m", "100m", "300m", "1b"}, .basic = true, .appliesWhen = packsText,
    .help = "Start from random weights, in the model's own shape (same), a preset size or that of a config.json. "
            "The tokenizer is still the model's."}};
inline const Setting<std::string> thinking{{
    .key = "model.thinking", .label = "Thinking", .kind = Choice, .defaultText = "auto", .words = {"auto", "on", "off"},
    .appliesWhen = hasPrompts,
    .help = "Whether the model thinks before it answers, in training, scoring and chat alike. With auto, it thinks if "
            "the data's replies have thoughts."}};
inline const Setting<Texts> templateVariables{{
    .key = "model.template_variables", .label = "Template variables", .kind = Lines, .appliesWhen = hasPrompts,
    .help = "Values for the chat template, such as [reasoning_effort=low]. Checkpoints and exports keep them."}};

inline const Setting<std::string> adapterKind{{
    .key = "adapter.kind", .label = "Adapter", .kind = Choice, .defaultText = "lora", .words = {"lora", "none"},
    .basic = true, .defaultWith = adapterKindDefault,
    .help = "lora trains a small adapter beside the model; none trains every weight and needs far more memory. "
            "From scratch, the default is none."}};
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
    .appliesWhen = usesDropout,
    .help = "The share of the adapter's inputs that is hidden at random in training. Above 0, steps are slower."}};
inline const Setting<Texts> loraTargets{{
    .key = "adapter.targets", .label = "Layers", .kind = Names, .defaultText = "all-linear", .words = {"all-linear"},
    .appliesWhen = usesAdapter,
    .help = "The layers to adapt, such as [q_proj, v_proj]."}};
inline const Setting<bool> adaptExperts{{
    .key = "adapter.experts", .label = "Adapt the experts", .kind = Flag, .defaultText = "false",
    .appliesWhen = usesAdapter,
    .help = "In a mixture of experts, adapt the experts too. That takes more memory."}};
inline const Setting<bool> adaptVision{{
    .key = "adapter.vision", .label = "Train the image encoder", .kind = Flag, .defaultText = "false",
    .appliesWhen = hasPrompts,
    .help = "In a model that reads images, train the part that reads them too. Steps are several times slower."}};
inline const Setting<bool> rsLora{{
    .key = "adapter.rslora", .label = "rsLoRA", .kind = Flag, .defaultText = "false", .appliesWhen = usesAdapter,
    .help = "Divide alpha by the square root of the rank, which suits high ranks."}};
inline const Setting<bool> dora{{
    .key = "adapter.dora", .label = "DoRA", .kind = Flag, .defaultText = "false", .appliesWhen = usesAdapter,
    .help = "Also train the length of each row of the adapted layers. Steps are slower."}};
inline const Setting<std::string> alsoTrain{{
    .key = "adapter.also_train", .label = "Also train", .kind = Choice, .defaultText = "none",
    .words = {"none", "embeddings", "head", "both"}, .appliesWhen = usesAdapter,
    .help = "Train these whole, beside the adapter. It unties a head from the embeddings."}};

inline const Setting<Texts> trainData{{
    .key = "data.train", .label = "Training data", .kind = Data, .words = {"synthetic"}, .required = true,
    .basic = true,
    .help = "Conversations, prompts, preference pairs or plain text, as JSONL, JSON, CSV, TSV, Parquet or TXT. With "
            "pretrain, synthetic makes up text for a ten-step check of the hardware."}};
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
    .help = "Each evaluation uses the same sample of the evaluation rows, up to this many."}};
inline const Setting<std::string> systemPrompt{{
    .key = "data.system", .label = "Instruction", .kind = Paragraph, .words = {"none"}, .basic = true,
    .appliesWhen = hasPrompts,
    .help = "A system prompt for every row that has none. Checkpoints and exports keep it, and use it in every chat "
            "that has none."}};
inline const Setting<std::string> promptColumn{{
    .key = "data.columns.prompt", .label = "Prompt column", .kind = Text, .appliesWhen = hasPrompts,
    .help = "The column with the user's words. Columns are guessed when none is given."}};
inline const Setting<std::string> responseColumn{{
    .key = "data.columns.response", .label = "Response column", .kind = Text, .appliesWhen = hasResponseColumn,
    .help = "The column with the reply to learn; for grpo, with the right answer."}};
inline const Setting<std::string> chosenColumn{{
    .key = "data.columns.chosen", .label = "Chosen column", .kind = Text, .appliesWhen = readsPairs,
    .help = "The column with the better reply."}};
inline const Setting<std::string> rejectedColumn{{
    .key = "data.columns.rejected", .label = "Rejected column", .kind = Text, .appliesWhen = readsPairs,
    .help = "The column with the worse reply."}};
inline const Setting<std::string> ratingColumn{{
    .key = "data.columns.label", .label = "Rating column", .kind = Text, .appliesWhen = readsRatings,
    .help = "The column that says whether the reply is good."}};
inline const Setting<std::string> inputColumn{{
    .key = "data.columns.input", .label = "Input column", .kind = Text, .appliesWhen = hasPrompts,
    .help = "A column that is added to the prompt after a blank line, like Alpaca's input."}};
inline const Setting<std::string> systemColumn{{
    .key = "data.columns.system", .label = "System column", .kind = Text, .appliesWhen = hasPrompts,
    .help = "A column with the system prompt."}};
inline const Setting<std::string> messagesColumn{{
    .key = "data.columns.messages", .label = "Messages column", .kind = Text, .appliesWhen = hasPrompts,
    .help = "A column with a whole conversation, in place of a prompt."}};
inline const Setting<std::string> imagesColumn{{
    .key = "data.columns.images", .label = "Images column", .kind = Text, .appliesWhen = hasPrompts,
    .help = "A column with an image or a list of them. A path starts at the data file."}};
inline const Setting<std::string> textColumn{{
    .key = "data.columns.text", .label = "Text column", .kind = Text, .appliesWhen = imitates,
    .help = "A column of plain text, of which every token is learnt."}};
inline const Setting<std::string> encoding{{
    .key = "data.encoding", .label = "Encoding", .kind = Text, .defaultText = "UTF-8",
    .help = "The encoding of text files that have no byte-order mark, by a name that iconv knows, such as "
            "windows-1252."}};
inline const Setting<Texts> ignored{{
    .key = "data.ignore", .label = "Ignored fields", .kind = Names, .defaultText = "none", .words = {"none"},
    .help = "Columns, and fields of messages, to read as if they were not there, such as [input, thinking]."}};
inline const Setting<MaybeInteger> maxLength{{
    .key = "data.max_length", .label = "Maximum length", .kind = Integer, .defaultText = "auto", .words = {"auto"},
    .range = {2, 1048576},
    .help = "The most tokens that one example may have. auto takes the longest row, within the model's context and "
            "the memory. For pretrain it is the length that text is packed to, and auto is 1,024."}};
inline const Setting<MaybeInteger> maxPromptLength{{
    .key = "data.max_prompt_length", .label = "Prompt limit", .kind = Integer, .defaultText = "none",
    .words = {"none"}, .range = {16, 1048576}, .appliesWhen = hasPrompts,
    .help = "The most tokens before the first reply. Cutting takes them from the middle, which keeps the template's "
            "opening and closing."}};
inline const Setting<MaybeInteger> maxResponseLength{{
    .key = "data.max_response_length", .label = "Response limit", .kind = Integer, .defaultText = "none",
    .words = {"none"}, .range = {1, 1048576}, .appliesWhen = learnsGivenReplies,
    .help = "The most trained tokens in one example."}};
inline const Setting<MaybeInteger> maxImageTokens{{
    .key = "data.max_image_tokens", .label = "Image limit", .kind = Integer, .defaultText = "auto",
    .words = {"auto"}, .range = {1, 65536}, .appliesWhen = hasPrompts,
    .help = "The most tokens that one image may take. Larger ones are scaled down, also by the trained model and its "
            "exports. auto leaves it to the model."}};
inline const Setting<std::string> longRows{{
    .key = "data.long_rows", .label = "Long rows", .kind = Choice, .defaultText = "cut", .words = {"cut", "skip"},
    .appliesWhen = hasPrompts,
    .help = "Whether a row over a limit is cut or left out. Either way the run reports it. With data.max_length: "
            "auto, a run that would cut or lose over 2% of its rows is refused until this is set."}};
inline const Setting<bool> skipInvalid{{
    .key = "data.skip_invalid", .label = "Skip invalid rows", .kind = Flag, .defaultText = "false",
    .help = "Leave out and report malformed rows, in place of refusing the file."}};
inline const Setting<bool> shuffle{{
    .key = "data.shuffle", .label = "Shuffle", .kind = Flag, .defaultText = "true",
    .help = "Take the rows in a new order each epoch. The order depends only on the seed and the epoch."}};

inline const Setting<std::string> dpoLoss{{
    .key = "dpo.loss", .label = "Loss", .kind = Choice, .defaultText = "sigmoid",
    .words = {"sigmoid", "ipo", "orpo", "simpo"}, .basic = true,
    .help = "sigmoid is DPO itself. It and ipo compare with the starting model; orpo and simpo need no such "
            "reference."}};
inline const Setting<double> dpoBeta{{
    .key = "dpo.beta", .label = "Beta", .kind = Number, .defaultText = "0.1", .range = {0.0001, 100}, .basic = true,
    .defaultWith = dpoBetaDefault,
    .help = "Higher stays closer to the starting model; in orpo it weighs the preference. For simpo the default "
            "is 2."}};
inline const Setting<double> dpoGamma{{
    .key = "dpo.gamma", .label = "Target margin", .kind = Number, .defaultText = "0.5", .range = {0, 100},
    .appliesWhen = isSimpo,
    .help = "The margin by which simpo wants the better reply to win."}};

inline const Setting<double> ktoBeta{{
    .key = "kto.beta", .label = "Beta", .kind = Number, .defaultText = "0.1", .range = {0.0001, 100}, .basic = true,
    .help = "Higher stays closer to the starting model."}};
inline const Setting<double> desirableWeight{{
    .key = "kto.desirable_weight", .label = "Weight of good replies", .kind = Number, .defaultText = "1",
    .range = {0, 1000}, .basic = true,
    .help = "Raise it if good replies are much rarer than bad ones."}};
inline const Setting<double> undesirableWeight{{
    .key = "kto.undesirable_weight", .label = "Weight of bad replies", .kind = Number, .defaultText = "1",
    .range = {0, 1000}, .basic = true,
    .help = "Raise it if bad replies are much rarer than good ones."}};

inline const Setting<std::string> teacher{{
    .key = "distill.teacher", .label = "Teacher", .kind = Model, .required = true, .basic = true,
    .help = "The model whose probabilities are learnt. It must have the same tokenizer."}};
inline const Setting<std::string> teacherRevision{{
    .key = "distill.teacher_revision", .label = "Teacher's revision", .kind = Text, .defaultText = "main",
    .help = "The branch, tag or commit of a model on the Hub. A run records the commit."}};
inline const Setting<double> distillBeta{{
    .key = "distill.beta", .label = "Beta", .kind = Number, .defaultText = "0", .range = {0, 1},
    .help = "0 learns all that the teacher finds likely (forward KL), 1 only what it finds likeliest (reverse KL), and "
            "0.5 is between."}};
inline const Setting<double> distillTemperature{{
    .key = "distill.temperature", .label = "Temperature", .kind = Number, .defaultText = "1", .range = {0.01, 100},
    .help = "Above 1, the teacher's less likely tokens count for more."}};

inline const Setting<int64_t> generations{{
    .key = "grpo.generations", .label = "Replies a prompt", .kind = Integer, .defaultText = "8", .range = {2, 256},
    .basic = true,
    .help = "The model answers each prompt this many times, and moves towards the replies that score best."}};
inline const Setting<int64_t> maxCompletionLength{{
    .key = "grpo.max_completion_length", .label = "Reply limit", .kind = Integer, .defaultText = "256",
    .range = {1, 1048576}, .basic = true,
    .help = "The most tokens in a reply. The prompt may have the rest of data.max_length."}};
inline const Setting<double> grpoTemperature{{
    .key = "grpo.temperature", .label = "Temperature", .kind = Number, .defaultText = "1.0", .range = {0.01, 10},
    .help = "Replies are drawn and scored at this temperature, whatever the model's own defaults say."}};
inline const Setting<std::string> grpoLoss{{
    .key = "grpo.loss", .label = "Normalisation", .kind = Choice, .defaultText = "dapo",
    .words = {"dapo", "grpo", "dr_grpo"},
    .help = "dapo averages over all tokens of the step; grpo over each reply first; dr_grpo divides by the reply "
            "limit."}};
inline const Setting<bool> scaleRewards{{
    .key = "grpo.scale_rewards", .label = "Scale rewards", .kind = Flag, .defaultText = "true",
    .help = "Divide advantages by the spread of their group's rewards. Dr. GRPO turns this off."}};
inline const Setting<double> grpoBeta{{
    .key = "grpo.beta", .label = "KL weight", .kind = Number, .defaultText = "0", .range = {0, 100},
    .help = "Above 0, straying from the starting model is measured and penalised."}};
inline const Setting<bool> klCorrection{{
    .key = "grpo.kl_correction", .label = "Correct KL", .kind = Flag, .defaultText = "true",
    .appliesWhen = penalisesKl,
    .help = "Weigh the KL term by the importance ratio, which makes its gradient unbiased."}};
inline const Setting<int64_t> grpoIterations{{
    .key = "grpo.iterations", .label = "Updates a step", .kind = Integer, .defaultText = "1", .range = {1, 64},
    .help = "How often each step's replies are learnt from. Clipping acts from the second time on."}};
inline const Setting<double> grpoEpsilon{{
    .key = "grpo.epsilon", .label = "Clip", .kind = Number, .defaultText = "0.2", .range = {0, 1},
    .help = "A token stops counting once its probability has moved by this share within a step."}};
inline const Setting<MaybeNumber> grpoEpsilonHigh{{
    .key = "grpo.epsilon_high", .label = "Upper clip", .kind = Number, .range = {0, 10},
    .help = "The same for a rise, if that is to differ. DAPO uses 0.28."}};

inline const Setting<double> finalNumberReward{{
    .key = "reward.final_number", .label = "Final number", .kind = Number, .defaultText = "0", .range = {-100, 100},
    .basic = true, .appliesWhen = usesRewards, .defaultWith = finalNumberDefault,
    .help = "The reward for ending on the right answer's number. With no other reward, the default is 1."}};
inline const Setting<double> exactMatchReward{{
    .key = "reward.exact_match", .label = "Exact match", .kind = Number, .defaultText = "0", .range = {-100, 100},
    .basic = true, .appliesWhen = usesRewards,
    .help = "The reward for a reply that is the right answer, apart from white space around it."}};
inline const Setting<double> jsonReward{{
    .key = "reward.json", .label = "Valid JSON", .kind = Number, .defaultText = "0", .range = {-100, 100},
    .basic = true, .appliesWhen = usesRewards,
    .help = "The reward for a reply that is one JSON object or list."}};
inline const Setting<std::string> rewardRegex{{
    .key = "reward.regex", .label = "Format", .kind = Text, .basic = true, .appliesWhen = usesRewards,
    .help = "A regular expression that a rewarded reply contains, such as ^Answer: [0-9]+$."}};
inline const Setting<double> regexWeight{{
    .key = "reward.regex_weight", .label = "Format weight", .kind = Number, .defaultText = "1", .range = {-100, 100},
    .basic = true, .appliesWhen = rewardsRegex,
    .help = "The reward for that."}};
inline const Setting<MaybeInteger> rewardLength{{
    .key = "reward.length", .label = "Length", .kind = Integer, .range = {1, 1e9}, .basic = true,
    .appliesWhen = usesRewards,
    .help = "The best length, in characters. Half or twice that length gets half the reward."}};
inline const Setting<double> lengthWeight{{
    .key = "reward.length_weight", .label = "Length weight", .kind = Number, .defaultText = "1", .range = {-100, 100},
    .basic = true, .appliesWhen = rewardsLength,
    .help = "The reward for exactly that length."}};
inline const Setting<std::string> rewardProgram{{
    .key = "reward.program", .label = "Program", .kind = Path, .basic = true, .appliesWhen = usesRewards,
    .help = "Your own program or Python file. It reads a JSON line for each reply and prints a number."}};
inline const Setting<double> programWeight{{
    .key = "reward.program_weight", .label = "Program weight", .kind = Number, .defaultText = "1",
    .range = {-100, 100}, .basic = true, .appliesWhen = rewardsByProgram,
    .help = "Its numbers are multiplied by this."}};
inline const Setting<double> rewardTimeout{{
    .key = "reward.timeout", .label = "Time-out", .kind = Number, .defaultText = "30", .range = {0.1, 86400},
    .mayChangeOnResume = true, .appliesWhen = rewardsByProgram,
    .help = "Seconds that the program may take for one reply before the run stops."}};
inline const Setting<std::string> rewardJudge{{
    .key = "reward.judge", .label = "Judge", .kind = Model, .basic = true, .appliesWhen = usesRewards,
    .help = "A model, or a service as URL#NAME, that gives each reply a mark from 0 to 1."}};
inline const Setting<std::string> rewardRubric{{
    .key = "reward.rubric", .label = "Rubric", .kind = Paragraph, .basic = true, .appliesWhen = rewardsByJudge,
    .help = "What the judge looks for. If empty, it looks for the row's answer, or for a right and helpful one."}};
inline const Setting<double> judgeWeight{{
    .key = "reward.judge_weight", .label = "Judge weight", .kind = Number, .defaultText = "1", .range = {-100, 100},
    .basic = true, .appliesWhen = rewardsByJudge,
    .help = "The reward for the best mark."}};

inline const Setting<MaybeInteger> steps{{
    .key = "train.steps", .label = "Steps", .kind = Integer, .range = {1, 1e9}, .basic = true,
    .replaces = "train.epochs",
    .help = "How many times the weights are updated. With neither steps nor epochs, the run is one epoch."}};
inline const Setting<MaybeNumber> epochs{{
    .key = "train.epochs", .label = "Epochs", .kind = Number, .range = {0.0001, 10000}, .basic = true,
    .replaces = "train.steps",
    .help = "Passes over the data, in place of steps."}};
inline const Setting<int64_t> batchSize{{
    .key = "train.batch_size", .label = "Batch size", .kind = Integer, .defaultText = "8", .range = {1, 65536},
    .basic = true,
    .help = "Examples, pairs, prompts or packed sequences per step. The last batch of an epoch may be smaller."}};
inline const Setting<MaybeNumber> learningRate{{
    .key = "train.learning_rate", .label = "Learning rate", .kind = Number, .defaultText = "auto", .words = {"auto"},
    .range = {0, 1}, .basic = true,
    .help = "The highest rate of the schedule; auto is 2e-4 with LoRA and 2e-5 without, a tenth of that for "
            "dpo, kto and grpo, and 6e-4 from scratch."}};
inline const Setting<std::string> optimizer{{
    .key = "train.optimizer", .label = "Optimizer", .kind = Choice, .defaultText = "adamw",
    .words = {"adamw", "adamw8bit"},
    .help = "adamw8bit keeps the optimizer's state in a quarter of the memory."}};
inline const Setting<std::string> schedule{{
    .key = "train.schedule", .label = "Schedule", .kind = Choice, .defaultText = "cosine",
    .words = {"cosine", "linear", "constant"},
    .help = "How the learning rate falls after the warm-up."}};
inline const Setting<int64_t> warmupSteps{{
    .key = "train.warmup_steps", .label = "Warm-up steps", .kind = Integer, .defaultText = "0", .range = {0, 1e9},
    .appliesWhen = countsWarmupInSteps, .replaces = "train.warmup_ratio",
    .help = "Steps over which the learning rate rises from zero."}};
inline const Setting<MaybeNumber> warmupRatio{{
    .key = "train.warmup_ratio", .label = "Warm-up share", .kind = Number, .range = {0, 1},
    .replaces = "train.warmup_steps",
    .help = "The same as a share of all steps, rounded up."}};
inline const Setting<double> weightDecay{{
    .key = "train.weight_decay", .label = "Weight decay", .kind = Number, .defaultText = "0", .range = {0, 10},
    .help = "AdamW's pull towards zero. Biases and norm weights are spared."}};
inline const Setting<double> maxGradNorm{{
    .key = "train.max_grad_norm", .label = "Gradient limit", .kind = Number, .defaultText = "1.0", .range = {0},
    .help = "A gradient with a larger norm is scaled down to this one; 0 turns that off."}};
inline const Setting<double> balanceLoss{{
    .key = "train.balance_loss", .label = "Expert balance", .kind = Number, .defaultText = "0", .range = {0, 10},
    .appliesWhen = imitates,
    .help = "For a mixture of experts: the weight of a loss, taken per example, that spreads tokens evenly."}};
inline const Setting<int64_t> seed{{
    .key = "train.seed", .label = "Seed", .kind = Integer, .defaultText = "42", .range = {0},
    .help = "Decides the data order, new weights, dropout and the replies that grpo draws."}};
inline const Setting<MaybeInteger> evalEvery{{
    .key = "train.eval_every", .label = "Evaluate every", .kind = Integer, .defaultText = "auto", .words = {"auto"},
    .range = {0, 1e9}, .mayChangeOnResume = true, .appliesWhen = evaluatesOrSamples,
    .help = "Steps between evaluations; auto keeps them within a tenth of the run's work, or makes about ten with a "
            "score or early stopping. There is always one before the first step and one after the last."}};
inline const Setting<std::string> trainScore{{
    .key = "train.score", .label = "Score", .kind = Choice, .defaultText = "none",
    .words = {"none", "auto", "label", "final_number", "exact_match"}, .basic = true, .appliesWhen = mayScore,
    .help = "Each evaluation also has the model answer, and the share of right answers decides which checkpoint is the "
            "best. auto chooses the way of judging from the data."}};
inline const Setting<MaybeInteger> earlyStopping{{
    .key = "train.early_stopping", .label = "Early stopping", .kind = Integer, .defaultText = "none",
    .words = {"none"}, .range = {1, 1e9}, .mayChangeOnResume = true, .appliesWhen = evaluates,
    .help = "Finish after this many evaluations in a row that are no better than the best."}};
inline const Setting<Texts> samplePrompts{{
    .key = "train.sample_prompts", .label = "Sample prompts", .kind = Lines, .mayChangeOnResume = true,
    .help = "The model answers these at each evaluation; with pretrain it continues them."}};
inline const Setting<int64_t> sampleTokens{{
    .key = "train.sample_tokens", .label = "Sample length", .kind = Integer, .defaultText = "64", .range = {1, 65536},
    .mayChangeOnResume = true, .appliesWhen = hasSamplePrompts,
    .help = "The most tokens in each of those answers."}};
inline const Setting<MaybeInteger> saveEvery{{
    .key = "train.save_every", .label = "Save every", .kind = Integer, .defaultText = "auto", .words = {"auto"},
    .range = {0, 1e9}, .mayChangeOnResume = true,
    .help = "Steps between checkpoints; auto saves after each tenth of the run, and at least every ten minutes. There "
            "is always one at the end and at a stop."}};
inline const Setting<MaybeInteger> keepLast{{
    .key = "train.keep_last", .label = "Keep last", .kind = Integer, .defaultText = "auto", .words = {"auto", "all"},
    .range = {1, 1e9}, .mayChangeOnResume = true,
    .help = "How many of the newest checkpoints stay; auto keeps about ten, spread over the run. The best, a pinned "
            "one, and one that another run starts from are never deleted."}};
inline const Setting<bool> keepBest{{
    .key = "train.keep_best", .label = "Keep best", .kind = Flag, .defaultText = "false", .mayChangeOnResume = true,
    .appliesWhen = evaluates, .defaultWith = keepBestDefault,
    .help = "Also save whenever an evaluation is the best so far. With early stopping or train.save_every: "
            "auto, the default is true."}};
inline const Setting<bool> force{{
    .key = "train.force", .label = "Start anyway", .kind = Flag, .defaultText = "false", .mayChangeOnResume = true,
    .help = "Start although the run is predicted to need more memory or disk than is free."}};
inline const Setting<bool> checkpointing{{
    .key = "train.checkpointing", .label = "Recompute layers", .kind = Flag, .defaultText = "false",
    .mayChangeOnResume = true,
    .help = "Activation checkpointing: far less memory for long examples, a slower step, and the same numbers."}};
inline const Setting<std::string> offload{{
    .key = "train.offload", .label = "Offload", .kind = Choice, .defaultText = "none",
    .words = {"none", "activations", "optimizer", "both"}, .mayChangeOnResume = true,
    .help = "What to keep in main memory rather than on the GPU. Offloading activations also recomputes layers."}};
inline const Setting<MaybeInteger> microBatchTokens{{
    .key = "train.micro_batch_tokens", .label = "Tokens at a time", .kind = Integer, .defaultText = "auto",
    .words = {"auto"}, .range = {1, 1e9}, .mayChangeOnResume = true,
    .help = "A batch is computed in parts of about this many tokens. It changes memory and speed, and the result "
            "only by rounding."}};
inline const Setting<int64_t> processes{{
    .key = "train.processes", .label = "Processes", .kind = Integer, .defaultText = "1", .range = {1, 64},
    .mayChangeOnResume = true,
    .help = "On each machine, usually one for each GPU. They share every batch, so the result stays the same."}};
inline const Setting<bool> sharded{{
    .key = "train.sharded", .label = "Sharded", .kind = Flag, .defaultText = "false", .mayChangeOnResume = true,
    .appliesWhen = trainsAllWeights,
    .help = "Each process holds only its share of the weights, the gradients and the optimizer."}};
inline const Setting<int64_t> retries{{
    .key = "train.retries", .label = "Retries", .kind = Integer, .defaultText = "3", .range = {0, 1000},
    .mayChangeOnResume = true,
    .help = "Restarts in a row after a run hangs, or a worker of a run with a host, a bucket or several processes "
            "dies."}};
inline const Setting<std::string> bucket{{
    .key = "train.bucket", .label = "Bucket", .kind = Text, .mayChangeOnResume = true,
    .help = "An s3:// or gs:// folder that gets a copy of the run, from which any host can resume it."}};
inline const Setting<std::string> device{{
    .key = "train.device", .label = "Device", .kind = Choice, .defaultText = "auto", .words = {"auto", "cpu", "cuda"},
    .mayChangeOnResume = true,
    .help = "auto takes an NVIDIA GPU if there is one."}};
inline const Setting<bool> deterministic{{
    .key = "train.deterministic", .label = "Deterministic", .kind = Flag, .defaultText = "false",
    .mayChangeOnResume = true,
    .help = "Makes a GPU repeat its results bit for bit, also after a resume, at some cost in speed. A CPU always "
            "does."}};
inline const Setting<MaybeInteger> threads{{
    .key = "train.threads", .label = "CPU threads", .kind = Integer, .defaultText = "auto", .words = {"auto"},
    .range = {1, 1024}, .mayChangeOnResume = true,
    .help = "auto is one for each core."}};
inline const Setting<std::string> matrixRoute{{
    .key = "train.matrix_route", .label = "Matrix route", .kind = Choice, .defaultText = "auto",
    .words = {"auto", "builtin", "blas", "onednn", "int8"}, .mayChangeOnResume = true,
    .help = "What does a CPU's products; auto takes the fastest for this processor. int8, with model.quantize: int8, "
            "also rounds activations to integers where that is faster."}};

inline const Setting<bool> tensorBoard{{
    .key = "track.tensorboard", .label = "TensorBoard", .kind = Flag, .defaultText = "false", .mayChangeOnResume = true,
    .help = "Also write the metrics as TensorBoard events, into the run's folder."}};
inline const Setting<std::string> wandb{{
    .key = "track.wandb", .label = "W&B project", .kind = Text, .mayChangeOnResume = true,
    .help = "Also send the settings and metrics to this Weights & Biases project, given as PROJECT or ENTITY/PROJECT."}};
inline const Setting<Texts> maxTextOverrides{{
    .key = "maxtext.overrides", .label = "MaxText's settings", .kind = Lines, .mayChangeOnResume = true,
    .help = "On a TPU, key=value pairs that come after those that the recipe is translated into."}};
// clang-format on

/// For a setting that names a model; empty if it takes no revision.
std::string revisionOf(const SettingInfo &model, const Recipe &recipe);

} // namespace luthier::settings
