luthier_layer(USES core/base core/base/checksum core/base/images core/base/machine core/data core/data/rows core/model core/net/buckets
    core/net/hub core/recipe core/runs core/tasks/models core/tasks/score core/text)
