luthier_layer(USES PkgConfig::Zip)
