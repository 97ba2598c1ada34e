# A module of its own, as only a LibTorch with CUDA has the symbols that it needs.
find_program(LUTHIER_NVCC nvcc PATHS /usr/local/cuda/bin $ENV{LUTHIER_ENV}/../cuda/bin)
if(NOT LUTHIER_NVCC)
    message(STATUS "Without nvcc, a GPU will use only ATen's kernels.")
    return()
endif()
file(REAL_PATH ${LUTHIER_NVCC} nvcc)
cmake_path(GET nvcc PARENT_PATH bin)
set(roots ${bin}/.. ${bin}/../targets/x86_64-linux ${bin}/../targets/sbsa-linux)
find_path(LUTHIER_CUDA_INCLUDE_DIR cuda_runtime.h HINTS ${roots} PATH_SUFFIXES include REQUIRED)
find_library(LUTHIER_CUDART cudart_static HINTS ${roots} PATH_SUFFIXES lib64 lib REQUIRED)

# PTX alone, which the driver translates for any card from Turing on.
add_custom_command(OUTPUT kernels.o
    COMMAND ${LUTHIER_NVCC} -ccbin ${CMAKE_CXX_COMPILER} -std=c++20 -O2 --gpu-architecture=compute_75
        --Werror all-warnings --expt-relaxed-constexpr -Xcompiler -fPIC -I${PROJECT_SOURCE_DIR} -MD -MF kernels.d
        -c ${CMAKE_CURRENT_SOURCE_DIR}/kernels.cu -o ${CMAKE_CURRENT_BINARY_DIR}/kernels.o
    DEPENDS kernels.cu
    DEPFILE kernels.d
    VERBATIM)

add_library(luthier-cuda MODULE module.cpp kernels.o)
target_compile_options(luthier-cuda PRIVATE ${LUTHIER_COMPILE_OPTIONS})
target_compile_definitions(luthier-cuda PRIVATE HAS_CUDA_HEADERS C10_CUDA_NO_CMAKE_CONFIGURE_FILE)
target_include_directories(luthier-cuda PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(luthier-cuda SYSTEM PRIVATE ${LUTHIER_CUDA_INCLUDE_DIR})
target_link_libraries(luthier-cuda PRIVATE LibTorch ${LUTHIER_CUDART} Threads::Threads ${CMAKE_DL_LIBS} rt)
set_target_properties(luthier-cuda PROPERTIES PREFIX "" SKIP_BUILD_RPATH ON
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/share/luthier/modules)
add_dependencies(core_engine_gpu luthier-cuda)
