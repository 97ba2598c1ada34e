luthier_layer(USES core/base core/base/checksum PkgConfig::Images)
