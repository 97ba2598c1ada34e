luthier_layer(USES core/base core/engine/generate core/engine/load core/engine/nn core/hub core/plan core/text LibTorch)
