luthier_layer(USES core/base core/base/xml core/data/office core/text/tokenizer PkgConfig::Markdown)
