add_subdirectory(office)
add_subdirectory(documents)
add_subdirectory(rows)
luthier_layer(USES core/base core/base/images core/data/rows core/text)
