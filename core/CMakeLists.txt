# From the bottom up.
set(portable base model engine/cpu engine/gpu engine/ops engine/nn engine/optim engine/generate)
set(folders ${portable} checksum meeting machine text recipe import hub data score runs track buckets remote tpu node
    plan maxtext preflight hosts compare publish services engine/cluster engine/load engine/train engine/eval
    engine/compare engine/export engine/serve)
if(LUTHIER_PORTABLE_ONLY)
    set(folders ${portable})
elseif(NOT LUTHIER_ENGINE)
    list(FILTER folders EXCLUDE REGEX "^engine/")
endif()

foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
endforeach()
if(NOT LUTHIER_ENGINE)
    target_compile_definitions(core_hosts PRIVATE LUTHIER_NO_ENGINE)
endif()
