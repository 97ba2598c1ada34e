luthier_layer(USES core/base core/data core/engine/generate core/engine/load core/plan core/score LibTorch)
