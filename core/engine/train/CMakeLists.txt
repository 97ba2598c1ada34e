luthier_layer(USES core/base core/engine/gpu core/checksum core/data core/engine/cluster core/engine/generate core/engine/load
    core/engine/nn core/engine/ops core/engine/optim core/hub core/machine core/model core/plan core/preflight core/recipe core/runs
    core/score core/text core/track LibTorch)
