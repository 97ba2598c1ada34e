# luthier_test(FOLDER/NAME LABEL LIBRARY...): one program from test_NAME.cpp. ./dev test runs the label "quick".
# A Qt test declares its class at the top of its file, because moc loses its way in raw string literals.
function(luthier_test path label)
    string(REPLACE "/" "_" name ${path})
    string(REPLACE "/" "/test_" source ${path}.cpp)
    add_executable(test_${name} ${source})
    luthier_configure(test_${name} ${ARGN})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 1500
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=900000")
endfunction()

# luthier_tests(FOLDER LIBRARY...): a quick test for each test_NAME.cpp of the folder.
function(luthier_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/test_*.cpp)
    list(TRANSFORM sources REPLACE "test_(.*)\\.cpp$" "\\1")
    foreach(path IN LISTS sources)
        luthier_test(${path} quick ${ARGN})
    endforeach()
endfunction()

# These use no Qt, so that they build against any installed PyTorch.
luthier_test(engine/ops quick core/engine/ops LibTorch)
luthier_test(engine/recurrence quick core/engine/ops LibTorch)
luthier_test(engine/decoder quick core/engine/generate core/engine/optim LibTorch)
luthier_test(engine/sharing quick core/engine/nn LibTorch)
add_executable(luthier-step-benchmark bench/step.cpp)
luthier_configure(luthier-step-benchmark core/engine/optim LibTorch)
add_executable(luthier-measure bench/measure.cpp)
luthier_configure(luthier-measure core/engine/generate LibTorch)
if(LUTHIER_PORTABLE_ONLY)
    return()
endif()

add_subdirectory(support)
luthier_tests(base tests/support Qt6::Test)
luthier_tests(text tests/support core/text Qt6::Test)
luthier_tests(model tests/support core/model/gguf Qt6::Test)
luthier_tests(recipe tests/support core/recipe Qt6::Test)
luthier_tests(data tests/support core/data Qt6::Test)
luthier_tests(cli tests/support Qt6::Test)
luthier_tests(hosts tests/support core/hosts/kinds Qt6::Test)
luthier_tests(runs tests/support core/tasks/compare core/base/machine Qt6::Test)
luthier_tests(tasks tests/support core/tasks/predict Qt6::Test)
luthier_tests(gui tests/support app/gui Qt6::Network Qt6::Test Qt6::Widgets)
luthier_test(engine/exportcheck quick tests/support core/engine/export Ggml LibTorch Qt6::Test)
foreach(test recipe_recipe cli_commands)
    target_compile_definitions(test_${test} PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
endforeach()

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DFOLDER=core/engine/ops -DUSES=core/base
    -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
set_tests_properties(layers PROPERTIES LABELS quick PASS_REGULAR_EXPRESSION "list[ \n]+core/model.*list[ \n]+LibTorch")

add_executable(luthier-probe peers/probe.cpp)
luthier_configure(luthier-probe core/engine/load core/tasks/score LibTorch)
find_library(LLAMA_LIBRARY llama REQUIRED)
find_library(MTMD_LIBRARY mtmd REQUIRED)
find_library(GGML_LIBRARY ggml REQUIRED)
add_executable(luthier-llama-probe peers/llamaprobe.cpp)
luthier_configure(luthier-llama-probe Ggml ${GGML_LIBRARY} ${LLAMA_LIBRARY} ${MTMD_LIBRARY})
foreach(program peers/hubclicks=hub-clicks accept/hostclicks=host-clicks bench/window=window-benchmark
        bench/screenshots=screenshots)
    string(REPLACE "=" ";luthier-" program ${program})
    list(POP_FRONT program source name)
    add_executable(${name} ${source}.cpp)
    luthier_configure(${name} tests/support app/gui Qt6::Test Qt6::Widgets)
endforeach()
set_target_properties(luthier-probe luthier-llama-probe luthier-hub-clicks luthier-host-clicks luthier-window-benchmark
    luthier-screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_library(jumpingclock MODULE release/jumpingclock.cpp)
set_target_properties(jumpingclock PROPERTIES PREFIX "")
add_custom_target(peers DEPENDS jumpingclock luthier-cli luthier-probe luthier-llama-probe luthier-hub-clicks)
add_library(kernelprofile MODULE gpu/kit/kernelprofile.cpp)
luthier_configure(kernelprofile LibTorch)
set_target_properties(kernelprofile PROPERTIES PREFIX "")
add_custom_target(kit DEPENDS kernelprofile luthier-cli luthier-measure test_engine_ops test_engine_recurrence
    test_engine_decoder test_engine_sharing)
if(NOT EXISTS ${LIBTORCH_FOLDER}/libtorch_cuda.so) # with that, the same tests find the real GPU
    add_subdirectory(gpu/fake)
endif()

# ./dev accept AREA
luthier_test(accept/window accept-engine tests/support app/gui Qt6::Test Qt6::Widgets)
set_tests_properties(accept_window PROPERTIES TIMEOUT 7200
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=3600000")
foreach(area engine families formats jobs methods workbench)
    add_test(NAME accept_${area} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        COMMAND sh -c "exec \"$LUTHIER_PEERS_PYTHON\" -m pytest -p no:cacheprovider -s -v tests/accept/test_${area}.py")
    set_tests_properties(accept_${area} PROPERTIES LABELS accept-${area} TIMEOUT 14400)
endforeach()
add_test(NAME accept_release WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND sh -c
    "exec \"$LUTHIER_PEERS_PYTHON\" -m pytest -p no:cacheprovider -s -v tests/release tests/fuzz tests/accept/test_release.py")
set_tests_properties(accept_release PROPERTIES LABELS accept-release TIMEOUT 14400
    ENVIRONMENT "LUTHIER_FULL_FAULTS=1;LUTHIER_FUZZ_SECONDS=30")
add_test(NAME accept_gpu WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND sh -c "exec \"$LUTHIER_PEERS_PYTHON\" tests/gpu/kit/stages.py $LUTHIER_GPU_STAGES")
set_tests_properties(accept_gpu PROPERTIES LABELS accept-gpu TIMEOUT 14400
    ENVIRONMENT PYTHONPATH=tests/peers:tests/bench:tests/gpu)
foreach(area hosts tpu)
    add_test(NAME accept_${area} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND tests/accept/lab.sh ${area})
    set_tests_properties(accept_${area} PROPERTIES LABELS accept-${area} TIMEOUT 14400)
endforeach()
