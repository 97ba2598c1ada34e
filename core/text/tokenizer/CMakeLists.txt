luthier_layer(USES core/base PkgConfig::Pcre2 PkgConfig::Utf8proc sentencepiece)
