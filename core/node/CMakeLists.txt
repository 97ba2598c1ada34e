luthier_layer(USES core/base core/buckets core/checksum core/hub core/machine core/meeting core/recipe core/remote
    core/runs core/tpu core/track Crc32c::crc32c)
