luthier_layer(USES core/engine/nn core/engine/ops core/model core/plan core/text LibTorch)
