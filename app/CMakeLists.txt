add_subdirectory(pdf)
add_subdirectory(cli)
add_subdirectory(gui)
