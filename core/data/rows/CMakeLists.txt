luthier_layer(USES core/base core/data/office PkgConfig::Parquet)
