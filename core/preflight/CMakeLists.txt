luthier_layer(USES core/base core/checksum core/data core/machine core/maxtext core/model core/plan core/recipe
    core/remote core/runs)
