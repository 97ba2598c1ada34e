luthier_layer(USES core/base core/data core/engine/generate core/engine/load core/engine/nn core/engine/optim core/hub
    core/model core/plan core/recipe core/runs core/score core/text LibTorch)
