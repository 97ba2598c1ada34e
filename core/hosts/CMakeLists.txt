luthier_layer(USES core/base core/buckets core/checksum core/data/rows core/hub core/meeting core/model
    core/node core/plan core/recipe core/remote core/runs core/tpu core/track)
file(STRINGS ${PROJECT_SOURCE_DIR}/environment.yml libtorch REGEX "libtorch=")
string(REGEX MATCH "libtorch=[0-9.]+" libtorch ${libtorch})
set_source_files_properties(libtorch.cpp PROPERTIES COMPILE_DEFINITIONS LUTHIER_LIBTORCH="${libtorch}")
