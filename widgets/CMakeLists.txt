# From the bottom up.
foreach(folder theme parts plots forms pages)
    add_subdirectory(${folder})
endforeach()
