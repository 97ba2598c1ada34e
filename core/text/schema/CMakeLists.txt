luthier_layer(USES core/base core/text XGrammar)
