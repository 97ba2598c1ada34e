luthier_layer(USES core/base core/model LibTorch)

# One source, compiled once for each instruction set. instructions.cpp picks among them at run time.
function(_luthier_kernels name)
    add_library(kernels_${name} OBJECT isa/table.cpp)
    target_include_directories(kernels_${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(kernels_${name} PRIVATE KERNELS=${name}Kernels)
    # Without -fno-tree-ter, GCC undoes the interleaving of forEachFewVecs(). clang-tidy does not know it.
    target_compile_options(kernels_${name} PRIVATE ${LUTHIER_COMPILE_OPTIONS} -O2 -ffp-contract=fast ${ARGN}
        $<$<CXX_COMPILER_ID:GNU>:-fno-tree-ter> -Wno-ignored-optimization-argument)
    target_sources(core_engine_cpu PRIVATE $<TARGET_OBJECTS:kernels_${name}>)
endfunction()

_luthier_kernels(generic)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    _luthier_kernels(avx2 -march=x86-64-v3)
    _luthier_kernels(avx512 -march=x86-64-v4)
    _luthier_kernels(avx512vnni -march=x86-64-v4 -mavx512vnni)
    _luthier_kernels(avx512bf16 -march=x86-64-v4 -mavx512bf16 -mavx512vnni)
endif()
