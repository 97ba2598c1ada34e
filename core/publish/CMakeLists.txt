luthier_layer(USES core/base core/hub core/model core/plan core/recipe core/runs core/text core/text/tokenizer)
