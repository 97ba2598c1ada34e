luthier_layer(USES core/base core/data core/model core/plan core/recipe core/remote core/runs core/score core/text)
