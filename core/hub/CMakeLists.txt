luthier_layer(USES core/base core/checksum core/model CURL::libcurl)
