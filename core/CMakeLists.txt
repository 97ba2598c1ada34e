add_subdirectory(base)
add_subdirectory(checksum)
