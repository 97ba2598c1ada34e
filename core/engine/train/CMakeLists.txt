luthier_layer(USES core/base core/data core/engine/nn core/engine/optim core/hub core/model core/plan core/recipe core/runs LibTorch)
