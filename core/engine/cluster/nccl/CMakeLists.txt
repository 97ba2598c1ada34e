# A module of its own, as only a LibTorch with CUDA has the symbols that it needs.
if(EXISTS "${LUTHIER_CUDA_DIR}/libraries")
    luthier_cuda_module(luthier-nccl module.cpp)
    target_compile_definitions(luthier-nccl PRIVATE USE_C10D_NCCL)
    add_dependencies(core_engine_cluster luthier-nccl)
endif()
