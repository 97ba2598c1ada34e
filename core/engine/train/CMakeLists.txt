luthier_layer(USES core/base core/base/machine core/data core/engine/cluster core/engine/eval core/engine/generate core/engine/gpu core/engine/load
    core/engine/nn core/engine/optim core/engine/train/device core/engine/train/objectives core/model core/recipe
    core/runs core/runs/track core/tasks/models core/tasks/plan core/tasks/predict LibTorch)
