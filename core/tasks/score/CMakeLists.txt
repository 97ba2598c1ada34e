luthier_layer(USES core/base core/data core/net/chat core/net/hub core/recipe core/text core/text/tokenizer)
