luthier_layer(USES core/base core/base/images core/data/documents core/hosts core/hosts/connection core/hosts/install core/hosts/kinds core/hosts/local
    core/hosts/mirror core/hosts/supervisor core/hosts/tpu core/model core/net/buckets core/net/chat core/net/hub core/recipe
    core/recipe/import core/runs core/runs/track core/tasks/api core/tasks/compare core/tasks/export core/tasks/maxtext
    core/tasks/models core/tasks/plan core/tasks/predict core/tasks/score core/tasks/synthesize core/text
    core/text/tokenizer CLI11::CLI11)
set_source_files_properties(parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_subdirectory(noengine)
if(NOT TARGET core_engine_train)
    luthier_program(luthier-cli app/cli app/cli/noengine)
    add_dependencies(luthier-cli luthier-pdf)
    return()
endif()

add_subdirectory(engine)
luthier_program(luthier-cli app/cli app/cli/engine)
add_dependencies(luthier-cli luthier-pdf)
# Where a host's copy finds its libraries: a LibTorch for its GPUs, if it was given one, and then the rest.
set_target_properties(luthier-cli PROPERTIES BUILD_RPATH "$ORIGIN/../torch;$ORIGIN/../lib")

# What LUTHIER_ENGINE=OFF gives, so that every build proves that the commands link without LibTorch.
set(client ${PROJECT_BINARY_DIR}/client)
luthier_program(luthier-cli-noengine app/cli app/cli/noengine)
set_target_properties(luthier-cli-noengine PROPERTIES OUTPUT_NAME luthier-cli RUNTIME_OUTPUT_DIRECTORY ${client}/bin)
file(MAKE_DIRECTORY ${client})
file(CREATE_LINK ../libexec ${client}/libexec SYMBOLIC)
file(CREATE_LINK ../share ${client}/share SYMBOLIC)
