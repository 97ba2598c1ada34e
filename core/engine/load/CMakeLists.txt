luthier_layer(USES core/engine/gpu core/engine/nn core/engine/ops core/model core/plan core/text LibTorch)
