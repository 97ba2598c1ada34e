luthier_layer(USES core/base core/data core/data/rows core/engine/generate core/engine/load core/engine/nn core/hub
    core/model core/plan core/recipe core/score core/text LibTorch)
