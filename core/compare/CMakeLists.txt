luthier_layer(USES core/base core/runs core/score)
