luthier_layer(USES core/base core/model)
