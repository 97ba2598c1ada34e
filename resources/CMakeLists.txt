# Recipes and samples are ordinary files beside the programs, since runs refer to them by path.
foreach(folder recipes samples icons host)
    file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false ${folder}/*)
    foreach(file IN LISTS files)
        luthier_resource(${file} ${folder})
    endforeach()
endforeach()
add_custom_target(resources DEPENDS ${LUTHIER_RESOURCES})
