luthier_layer(USES core/base core/hub core/recipe core/runs Crc32c::crc32c OpenSSL::Crypto)
