luthier_layer(USES core/base core/base/xml core/base/zip)
