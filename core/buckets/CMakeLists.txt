luthier_layer(USES core/base core/checksum PkgConfig::Parquet)
