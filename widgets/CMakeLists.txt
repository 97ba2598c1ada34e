# From the bottom up.
foreach(folder services theme parts plots forms models datasets runs compare playground hosts newrun deploy)
    add_subdirectory(${folder})
endforeach()
