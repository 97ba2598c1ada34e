luthier_layer(USES core/base core/engine/load core/engine/nn core/model core/model/gguf core/tasks/export
    core/tasks/models core/tasks/plan core/text Ggml LibTorch)
