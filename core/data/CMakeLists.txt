add_subdirectory(rows)
luthier_layer(USES core/base core/data/rows core/text)
