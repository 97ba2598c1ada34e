luthier_layer(USES core/base core/engine/nn LibTorch)
