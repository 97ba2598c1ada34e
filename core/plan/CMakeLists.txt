luthier_layer(USES core/base core/buckets core/checksum core/data core/data/rows core/hub core/machine core/model
    core/recipe core/remote core/runs core/score core/text)
