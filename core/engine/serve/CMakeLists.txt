luthier_layer(USES core/base core/engine/generate core/engine/load core/engine/nn core/hub core/model core/plan
    core/preflight core/runs core/text LibTorch)
