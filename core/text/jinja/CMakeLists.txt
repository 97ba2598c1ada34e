luthier_layer(USES core/base PkgConfig::Utf8proc)
