#include <llama.h>
#include <mtmd-helper.h>
#include <mtmd.h>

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
//   luthier-llama-probe FILE --image MMPROJ IMAGE TOKENS OUT   what the projector makes of the last tile, as raw fp32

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

int saveFeatures(const llama_model *model, const std::vector<std::string> &arguments)
{
    mtmd_context_params options = mtmd_context_params_default();
    options.n_threads = 1;
    options.warmup = false;
    options.flash_attn_type = LLAMA_FLASH_ATTN_TYPE_DISABLED;
    options.image_min_tokens = options.image_max_tokens = std::stoi(arguments.at(4));
    mtmd_context *context = mtmd_init_from_file(arguments[2].c_str(), model, options);
    const mtmd_bitmap *image = context ? mtmd_helper_bitmap_init_from_file(context, arguments[3].c_str()) : nullptr;
    mtmd_input_chunks *chunks = mtmd_input_chunks_init();
    const mtmd_input_text text{mtmd_default_marker(), false, true};
    if (!image || mtmd_tokenize(context, chunks, &text, &image, 1) != 0)
        return 1;
    for (size_t index = 0; index < mtmd_input_chunks_size(chunks); ++index) {
        const mtmd_input_chunk *chunk = mtmd_input_chunks_get(chunks, index);
        if (mtmd_input_chunk_get_type(chunk) != MTMD_INPUT_CHUNK_TYPE_IMAGE)
            continue;
        if (mtmd_encode_chunk(context, chunk) != 0)
            return 1;
        const auto bytes =
            static_cast<std::streamsize>(4 * mtmd_input_chunk_get_n_tokens(chunk) * llama_model_n_embd_inp(model));
        std::ofstream(arguments.at(5)).write(reinterpret_cast<const char *>(mtmd_get_output_embd(context)), bytes);
    }
    return 0;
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
    if (arguments.size() > 2 && arguments[1] == "--image")
        return saveFeatures(model, arguments);
    if (arguments.size() == 2)
        return printValue(model, arguments[1]);
    return arguments.size() == 1 ? printIds(llama_model_get_vocab(model)) : saveLogits(model, arguments);
}
