luthier_layer(USES core/base core/engine/cpu core/model core/engine/ops LibTorch)
