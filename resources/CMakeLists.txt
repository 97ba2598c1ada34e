# Recipes and samples are ordinary files beside the programs, since runs refer to them by path.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} recipes/* samples/* icons/* host/*)
foreach(file IN LISTS files)
    set(copy ${PROJECT_BINARY_DIR}/share/luthier/${file})
    add_custom_command(OUTPUT ${copy}
        COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${copy}
        DEPENDS ${file}
        COMMENT "Copying ${file}")
    list(APPEND copies ${copy})
endforeach()
add_custom_target(resources DEPENDS ${copies})
