luthier_layer(USES core/base core/base/machine core/engine/generate core/engine/load core/engine/nn core/model
    core/net/chat core/net/hub core/runs core/tasks/models core/tasks/plan core/text core/text/schema LibTorch)
