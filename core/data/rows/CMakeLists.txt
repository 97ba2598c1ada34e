luthier_layer(USES core/base core/base/images core/data/office PkgConfig::Parquet)
