luthier_layer(USES core/base core/engine/cpu core/model LibTorch)
