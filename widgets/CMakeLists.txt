# From the bottom up.
foreach(folder theme parts plots forms models datasets pages)
    add_subdirectory(${folder})
endforeach()
