luthier_layer(USES core/base core/engine/load core/engine/nn core/plan core/publish core/text Ggml LibTorch)
