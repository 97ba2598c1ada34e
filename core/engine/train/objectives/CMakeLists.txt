luthier_layer(USES core/base core/data core/engine/cluster core/engine/generate core/engine/nn core/engine/ops core/engine/serve
    core/model core/recipe core/tasks/score core/text LibTorch)
