luthier_layer(USES core/base core/engine/generate core/engine/load core/plan core/score LibTorch)
