luthier_layer(USES core/base core/model core/engine/ops LibTorch)
