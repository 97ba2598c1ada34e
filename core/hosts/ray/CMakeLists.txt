luthier_layer(USES core/base core/base/checksum core/base/zip core/hosts core/hosts/connection core/hosts/install
    core/hosts/supervisor core/net)
