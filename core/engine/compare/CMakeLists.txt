luthier_layer(USES core/base core/engine/eval core/engine/load core/net/hub core/recipe core/runs core/tasks/compare
    core/tasks/models core/tasks/plan core/tasks/score LibTorch)
