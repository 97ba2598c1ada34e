luthier_layer(USES core/base core/buckets core/checksum core/hub core/machine core/recipe core/remote core/runs
    Crc32c::crc32c)
