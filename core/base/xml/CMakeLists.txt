luthier_layer(USES core/base PkgConfig::Xml)
