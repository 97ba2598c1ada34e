luthier_layer(USES core/base core/engine/eval core/engine/load core/hub core/plan core/recipe core/runs LibTorch)
