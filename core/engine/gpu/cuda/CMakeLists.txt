# A module of its own, as only a LibTorch with CUDA has the symbols that it needs.
if(NOT EXISTS "${LUTHIER_CUDA_DIR}/libraries")
    message(STATUS "Without the CUDA toolkit that ./dev installs, a GPU will use only ATen's kernels.")
    return()
endif()

# Machine code, as a driver cannot translate PTX from a toolkit newer than itself. A card runs that of its own major
# version; later ones translate the PTX of the last.
set(LUTHIER_CUDA_ARCHITECTURES 75 80 90 100 120 CACHE STRING "Compute capabilities that the kernels are built for")
set(targets ${LUTHIER_CUDA_ARCHITECTURES})
list(TRANSFORM targets REPLACE ".+" "-gencode=arch=compute_\\0,code=sm_\\0")
list(GET LUTHIER_CUDA_ARCHITECTURES -1 newest)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cu)
foreach(source IN LISTS sources)
    add_custom_command(OUTPUT ${source}.o
        COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${LUTHIER_CUDA_DIR}/bin/nvcc -ccbin ${LUTHIER_CUDA_DIR}/bin/g++ -std=c++20
            -O2 ${targets} -gencode=arch=compute_${newest},code=compute_${newest} --Werror all-warnings
            --expt-relaxed-constexpr --extended-lambda -Xcompiler -fPIC
            -I${PROJECT_SOURCE_DIR} -I${CMAKE_CURRENT_SOURCE_DIR}/nvcc -MD -MF ${CMAKE_CURRENT_BINARY_DIR}/${source}.d
            -c ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${CMAKE_CURRENT_BINARY_DIR}/${source}.o
        DEPENDS ${source}
        DEPFILE ${source}.d
        VERBATIM)
endforeach()
list(TRANSFORM sources APPEND .o)

luthier_cuda_module(luthier-cuda module.cpp ${sources})
target_compile_definitions(luthier-cuda PRIVATE HAS_CUDA_HEADERS)
add_dependencies(core_engine_gpu luthier-cuda)
