#include "core/base/strings.h"
#include "tests/support/sandbox.h"

#include <QTest>

using namespace luthier;
using namespace luthier::test;

class ImportsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theRowsAreThoseThatTheOtherTrainerReads();
    void whatCannotBeCarriedOverLeavesNoDataToRunOn();
    void addressesAndAdaptersAreCarriedOver();
    void anOddSpaceIsNamed();
};

namespace {

constexpr const char *axolotl = "base_model: model\nadapter: lora\n";
constexpr const char *factory = "model_name_or_path: model\nstage: sft\n";
constexpr const char *torchtune = "model: {_component_: a.llama}\ncheckpointer: {checkpoint_dir: model}\n";

void addRows(const Sandbox &box)
{
    box.addTrainingJob();
    std::string rows;
    for (int row = 0; row < 10; ++row)
        rows +=
            jsonLine({{"question", filled("Say %1.", row)}, {"answer", "short"}, {"long", filled("It is %1.", row)}});
    box.write("ten.jsonl", rows);
    box.write("data/a.json", R"([{"instruction": "Translate.", "input": "Good morning", "output": "Guten Morgen"}])");
    box.write("data/dataset_info.json",
              R"({"a": {"file_name": "a.json", "columns": {"prompt": "instruction", "response": "output"}},
                  "ten": {"file_name": "../ten.jsonl", "columns": {"prompt": "question", "response": "long"}},
                  "drawn": {"file_name": "a.json", "num_samples": 5},
                  "pictures": {"file_name": "a.json", "columns": {"images": "photos"}},
                  "tagged": {"file_name": "a.json", "formatting": "sharegpt", "tags": {"user_tag": "customer"}}})");
}

Json imported(const Sandbox &box, const std::string &config)
{
    box.write("theirs.yaml", config);
    const CliResult result = cli("import theirs.yaml");
    if (result.exitCode != 0)
        throw failure(result.errors, {}, {});
    box.write("ours.yaml", result.lines.at(0)["recipe"].get<std::string>());
    return result.lines[0];
}

} // namespace

void ImportsTest::theRowsAreThoseThatTheOtherTrainerReads()
{
    const Sandbox box;
    addRows(box);
    struct Case {
        const char *trainer;
        const char *data;
        size_t rows;
        const char *last;
    };
    for (const auto &[trainer, data, rows, last] : std::initializer_list<Case>{
             {axolotl, "datasets: [{path: ten.jsonl, split: 'train[:80%]', type: alpaca}]", 8, "Say 7."},
             {axolotl, "datasets: [{path: ten.jsonl, split: 'train[:2]+train[5:6]'}]", 3, "Say 5."},
             {axolotl, "datasets: [{path: json, ds_type: json, data_files: ten.jsonl}]", 10, "Say 9."},
             {axolotl,
              "datasets: [{path: ten.jsonl, type: {field_instruction: question, field_output: long, format: "
              "'{instruction}'}}]",
              10, "It is 9."},
             {factory, "dataset: a", 1, "Good morning"},
             {factory, "dataset: ten\nmax_samples: 3", 3, "It is 2."},
             {factory, "dataset: ten\nmax_samples: 1000", 10, "It is 9."},
             {torchtune,
              "dataset: {_component_: a.instruct_dataset, source: json, data_files: ten.jsonl, split: 'train[:4]', "
              "column_map: {input: question, output: long}}",
              4, "It is 3."}}) {
        const Json result = imported(box, std::string(trainer) + data);
        QVERIFY2(result["missing"].empty(), result.dump().c_str());
        const CliResult shown = cli("data ours.yaml");
        QVERIFY2(shown.lines.size() == rows, (data + shown.errors).c_str());
        std::string text;
        for (const Json &id : shown.lines.back()["ids"])
            text += id < 256 ? std::string(1, id.get<char>()) : "";
        VERIFY_CONTAINS(text, last);
    }
}

void ImportsTest::whatCannotBeCarriedOverLeavesNoDataToRunOn()
{
    const Sandbox box;
    addRows(box);
    for (const auto &[trainer, data, cause] : std::initializer_list<std::array<const char *, 3>>{
             {axolotl, "datasets: [{path: ten.jsonl, shards: 2}]", "datasets.0.shards"},
             {axolotl, "datasets: [{path: ten.jsonl, a_later_option: 1}]", "a_later_option"},
             {axolotl, "datasets: [{path: ten.jsonl, roles_to_train: [user, assistant]}]", "roles_to_train"},
             {axolotl, "datasets: [{path: ten.jsonl, type: {format: 'In French: {instruction}'}}]", "type.format"},
             {axolotl, "datasets: [{path: ten.jsonl, type: {system_prompt: Be brief.}}]", "system_prompt"},
             {axolotl, "datasets: [{path: json, data_files: [ten.jsonl, rows.jsonl], split: 'train[:50%]'}]",
              "the slice"},
             {axolotl, "datasets: [{path: ten.jsonl}]\ntokens: ['<new>']", "tokens"},
             {factory, "dataset: a,ten", "in another"},
             {factory, "dataset: a,absent", "absent"},
             {factory, "dataset: drawn", "num_samples"},
             {factory, "dataset: pictures", "columns.images"},
             {factory, "dataset: tagged", "user_tag"},
             {factory, "dataset: a\nmask_history: true", "mask_history"},
             {torchtune, "dataset: {_component_: a.b, source: json, data_files: ten.jsonl, new_system_prompt: Hi}",
              "new_system_prompt"}}) {
        VERIFY_CONTAINS(imported(box, std::string(trainer) + data)["missing"].dump(), cause);
        VERIFY_CONTAINS(cli("train ours.yaml").errors, "data.train");
    }
}

void ImportsTest::addressesAndAdaptersAreCarriedOver()
{
    const Sandbox box;
    addRows(box);
    for (const auto &[trainer, data, part] : std::initializer_list<std::array<const char *, 3>>{
             {axolotl, "datasets: [{path: a/b, name: c, revision: v1, split: 'train[:5%]'}]",
              "hf://datasets/a/b@v1?config=c&split=train[:5%]"},
             {axolotl, "datasets: [{path: a/b, data_files: [x/y.jsonl]}]", "hf://datasets/a/b/x/y.jsonl"},
             {axolotl, "datasets: [{path: a/b}]\ntest_datasets: [{path: ten.jsonl, split: 'train[80%:]'}]",
              "ten.jsonl[80%:]"},
             {axolotl, "datasets: [{path: a/b}]\nlora_modules_to_save: [embed_tokens, lm_head]", "also_train: both"},
             {axolotl, "datasets: [{path: a/b}]\nmax_steps: 50\nsave_steps: 0.25", "save_every: 13"},
             {axolotl, "datasets: [{path: a/b}]\nchat_template_kwargs: {enable_thinking: false, reasoning_effort: low}",
              "thinking: \"off\"\n  template_variables: [reasoning_effort=low]"},
             {factory, "dataset: a\nenable_thinking: false", "thinking: \"off\""},
             {axolotl, "datasets: [{path: a/b}]\nadapter: lora\nlora_target_parameters: [a, b]", "experts: true"},
             {factory, "dataset: a\nadapter_name_or_path: maker/tuned", "id: maker/tuned"},
             {"use_sft: true\nmax_target_length: 64\n", "dataset_type: hf\nhf_path: a/b\ntrain_data_columns: [q, r]",
              "response: r"}})
        VERIFY_CONTAINS(imported(box, std::string(trainer) + data)["recipe"].get<std::string>(), part);
}

void ImportsTest::anOddSpaceIsNamed()
{
    const Sandbox box;
    for (const auto &[data, name] : {std::pair{"datasets:\n\t- path: a/b", "a tab"},
                                     {"datasets: [{path: a/b}]\nlora_r\u00A0: 4", "no-break space"}})
        VERIFY_CONTAINS(errorOf([&] { imported(box, std::string(axolotl) + data); }), name);
}

QTEST_GUILESS_MAIN(ImportsTest)
#include "test_imports.moc"
