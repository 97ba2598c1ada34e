#include <llama.h>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

// What the real llama.cpp makes of a GGUF file:
//   luthier-llama-probe FILE               the ids of standard input
//   luthier-llama-probe FILE KEY           a value of its metadata
//   luthier-llama-probe FILE OUT ID...     its logits for these ids, as raw fp32, with the adapter in
//   LUTHIER_PROBE_LORA if any

namespace {

int printIds(const llama_vocab *vocabulary)
{
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    std::vector<llama_token> ids(3 * text.size() + 2);
    const int count = llama_tokenize(vocabulary, text.c_str(), static_cast<int>(text.size()), ids.data(),
                                     static_cast<int>(ids.size()), false, true);
    for (int i = 0; i < count; ++i)
        std::cout << ids[i] << ' ';
    return count < 0 ? 1 : 0;
}

int printValue(const llama_model *model, const std::string &key)
{
    std::vector<char> value(1 << 20);
    if (llama_model_meta_val_str(model, key.c_str(), value.data(), value.size()) < 0)
        return 1;
    std::cout << value.data();
    return 0;
}

int saveLogits(llama_model *model, const std::vector<std::string> &arguments)
{
    const int count = static_cast<int>(arguments.size()) - 2;
    llama_context_params options = llama_context_default_params();
    options.n_ctx = options.n_batch = options.n_ubatch = 256;
    options.n_threads = options.n_threads_batch = 1;
    options.type_k = options.type_v = GGML_TYPE_F32;
    options.flash_attn_type = LLAMA_FLASH_ATTN_TYPE_DISABLED;
    llama_context *context = llama_init_from_model(model, options);
    if (const char *path = std::getenv("LUTHIER_PROBE_LORA")) {
        llama_adapter_lora *adapter = llama_adapter_lora_init(model, path);
        float scale = 1;
        if (!context || !adapter || llama_set_adapters_lora(context, &adapter, 1, &scale) != 0)
            return 1;
    }
    llama_batch batch = llama_batch_init(count, 0, 1);
    batch.n_tokens = count;
    for (int i = 0; i < count; ++i) {
        batch.token[i] = std::stoi(arguments[i + 2]);
        batch.pos[i] = i;
        batch.n_seq_id[i] = 1;
        batch.seq_id[i][0] = 0;
        batch.logits[i] = 1;
    }
    if (!context || llama_decode(context, batch) != 0)
        return 1;
    const std::streamsize bytes = std::streamsize{4} * count * llama_vocab_n_tokens(llama_model_get_vocab(model));
    return std::ofstream(arguments[1]).write(reinterpret_cast<const char *>(llama_get_logits(context)), bytes) ? 0 : 1;
}

} // namespace

int main(int argc, char **argv)
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    ggml_backend_load_all();
    llama_model *model =
        arguments.empty() ? nullptr : llama_model_load_from_file(arguments[0].c_str(), llama_model_default_params());
    if (!model)
        return 1;
    if (arguments.size() == 2)
        return printValue(model, arguments[1]);
    return arguments.size() == 1 ? printIds(llama_model_get_vocab(model)) : saveLogits(model, arguments);
}
