luthier_layer(USES core/base core/base/zip core/engine/cpu core/engine/gpu core/engine/nn core/engine/ops core/model core/model/gguf
    core/tasks/models core/text Ggml LibTorch)
