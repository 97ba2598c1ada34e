luthier_layer(USES core/base core/buckets core/checksum core/hub core/machine core/model core/runs ZLIB::ZLIB)
