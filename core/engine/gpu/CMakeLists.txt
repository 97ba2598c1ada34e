luthier_layer(USES core/base core/engine/cpu LibTorch)
target_link_libraries(core_engine_gpu PRIVATE ${CMAKE_DL_LIBS})
add_subdirectory(cuda)
