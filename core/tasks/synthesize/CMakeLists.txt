luthier_layer(USES core/base core/base/checksum core/data core/data/documents core/data/rows core/net/chat core/net/hub
    core/tasks/score core/text/tokenizer PkgConfig::Utf8proc)
