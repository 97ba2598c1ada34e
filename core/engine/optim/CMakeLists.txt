luthier_layer(USES core/base core/engine/cpu core/engine/gpu core/engine/nn core/engine/ops LibTorch)
