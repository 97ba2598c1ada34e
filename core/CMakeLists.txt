# From the bottom up. These first folders need only LibTorch and nlohmann-json.
foreach(folder base model engine/cpu engine/gpu engine/ops engine/nn engine/optim engine/generate)
    add_subdirectory(${folder})
endforeach()
if(LUTHIER_PORTABLE_ONLY)
    return()
endif()

foreach(folder checksum machine text recipe import hub data score runs track buckets remote tpu node plan maxtext
        preflight hosts compare publish services engine/cluster engine/load engine/train engine/eval engine/compare
        engine/export engine/serve)
    add_subdirectory(${folder})
endforeach()
