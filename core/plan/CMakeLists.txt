luthier_layer(USES core/base core/checksum core/data core/data/rows core/hub core/machine
    core/model core/recipe core/runs
    core/score core/text)
