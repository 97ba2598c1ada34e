luthier_layer(USES core/base core/text core/text/tokenizer XGrammar)
