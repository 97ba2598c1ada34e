luthier_layer(USES core/base core/engine/load core/engine/nn core/hub core/model core/plan core/publish core/text
    Ggml LibTorch)
