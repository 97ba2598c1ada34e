#include "tests/support/tinymodel.h"

#include "core/base/random.h"
#include "core/model/modelfiles.h"
#include "core/text/tokenizer/bytelevel.h"

namespace luthier::test {

void writeTinyTokenizer(const fs::path &folder, const std::string &chatTemplate)
{
    Json vocabulary = Json::object();
    for (int byte = 0; byte < 256; ++byte)
        vocabulary[toByteLevel(std::string(1, static_cast<char>(byte)))] = byte;
    Json merges = Json::array();
    for (const auto &[left, right] : {std::pair{"\n", "\n"}, {"t", "h"}, {"th", "e"}, {" ", "the"}}) {
        const size_t id = vocabulary.size();
        vocabulary[toByteLevel(left) + toByteLevel(right)] = id;
        merges.push_back(toByteLevel(left) + ' ' + toByteLevel(right));
    }
    const Json byteLevel{{"type", "ByteLevel"}, {"add_prefix_space", false}};
    fs::create_directories(folder);
    writeJsonFile(folder / "tokenizer.json", {{"added_tokens",
                                               {{{"id", 260}, {"content", "<|im_start|>"}, {"special", true}},
                                                {{"id", 261}, {"content", "<|im_end|>"}, {"special", true}}}},
                                              {"pre_tokenizer", byteLevel},
                                              {"decoder", byteLevel},
                                              {"model", {{"type", "BPE"}, {"vocab", vocabulary}, {"merges", merges}}}});
    Json config{{"eos_token", "<|im_end|>"}, {"pad_token", "<|im_end|>"}};
    if (!chatTemplate.empty())
        config["chat_template"] = chatTemplate;
    writeJsonFile(folder / "tokenizer_config.json", config);
}

void writeTinyModel(const fs::path &folder, const Json &changes)
{
    Json config{{"model_type", "llama"},   {"vocab_size", 264},      {"hidden_size", 32},
                {"intermediate_size", 64}, {"num_hidden_layers", 2}, {"num_attention_heads", 4},
                {"num_key_value_heads", 2}};
    config.update(changes);
    writeTinyTokenizer(folder);
    writeJsonFile(folder / "config.json", config);

    const std::vector<TensorSpec> tensors = expectedTensors(parseModelConfig(config));
    Random random(1);
    std::vector<float> values;
    writeSafetensors(folder / singleWeightFile, tensors, [&](size_t index) {
        values.resize(elementCount(tensors[index].shape));
        for (float &value : values)
            value = static_cast<float>((random.uniform() - 0.5) * 0.5 + (tensors[index].shape.size() == 1 ? 1 : 0));
        return std::string_view(reinterpret_cast<const char *>(values.data()), values.size() * sizeof(float));
    });
}

} // namespace luthier::test
