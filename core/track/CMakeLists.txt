luthier_layer(USES core/base core/checksum core/hub core/recipe core/runs Crc32c::crc32c)
