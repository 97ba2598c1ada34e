luthier_layer(USES core/base core/engine/cpu core/engine/gpu core/model LibTorch)
