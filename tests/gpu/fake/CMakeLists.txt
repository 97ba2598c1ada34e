# build/fake is an installation whose programs find a fake GPU. One library there stands in for LibTorch's CUDA half,
# NVIDIA's driver, NVML and Luthier's module.
set(root ${PROJECT_BINARY_DIR}/fake)

file(GLOB kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/engine/gpu/cuda/*.cu)
set_source_files_properties(${kernels} PROPERTIES LANGUAGE CXX COMPILE_OPTIONS "-fno-strict-aliasing"
    SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(fakecuda MODULE ${sources} ${kernels})
luthier_configure(fakecuda LibTorch)
target_include_directories(fakecuda PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(fakecuda PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${root}/lib UNITY_BUILD ${LUTHIER_UNITY}
    UNITY_BUILD_RELOCATABLE ON)

file(MAKE_DIRECTORY ${root}/bin ${root}/lib ${root}/share/luthier/modules)
foreach(name lib/libcuda.so.1 lib/libnvidia-ml.so.1 share/luthier/modules/luthier-cuda.so)
    file(CREATE_LINK ${root}/lib/libfakecuda.so ${root}/${name} SYMBOLIC)
endforeach()
foreach(folder host recipes samples)
    file(CREATE_LINK ${PROJECT_BINARY_DIR}/share/luthier/${folder} ${root}/share/luthier/${folder} SYMBOLIC)
endforeach()

add_executable(test_gpu_device ../test_device.cpp)
luthier_configure(test_gpu_device core/engine/ops LibTorch)

find_program(LUTHIER_PATCHELF patchelf REQUIRED)
add_custom_target(fake ALL)
foreach(program luthier-cli luthier-measure test_engine_ops test_engine_recurrence test_engine_decoder
    test_engine_sharing test_gpu_device)
    add_custom_command(OUTPUT ${root}/bin/${program}
        COMMAND ${LUTHIER_PATCHELF} --add-needed libfakecuda.so --output ${root}/bin/${program} $<TARGET_FILE:${program}>
        COMMAND ${LUTHIER_PATCHELF} --force-rpath --set-rpath "$ORIGIN/../lib:${LIBTORCH_FOLDER}" ${root}/bin/${program}
        DEPENDS ${program}
        VERBATIM)
    add_custom_target(fake-${program} DEPENDS ${root}/bin/${program} fakecuda)
    add_dependencies(fake fake-${program})
endforeach()
add_dependencies(peers fake)

foreach(test engine_ops engine_recurrence engine_decoder engine_sharing gpu_device)
    add_test(NAME fake_${test} COMMAND ${root}/bin/test_${test})
    set_tests_properties(fake_${test} PROPERTIES LABELS quick TIMEOUT 1500)
endforeach()
