# From the bottom up. The first list needs nothing but LibTorch and nlohmann-json.
set(portable base model engine/cpu engine/gpu engine/ops engine/nn engine/optim engine/generate)
set(folders ${portable}
    base/checksum base/images base/machine base/xml base/zip
    model/gguf
    net net/buckets net/chat net/hub net/meeting
    text text/schema
    recipe recipe/import
    data
    runs runs/track
    tasks/score tasks/models tasks/plan tasks/maxtext tasks/predict tasks/compare tasks/export tasks/api
    tasks/synthesize
    engine/cluster engine/load engine/serve engine/eval engine/train/device engine/train/objectives engine/train
    engine/compare engine/export
    hosts/connection hosts/install hosts/supervisor hosts/local hosts
    hosts/ssh hosts/slurm hosts/ray hosts/tpu hosts/xpk
    hosts/kinds hosts/mirror)
if(LUTHIER_PORTABLE_ONLY)
    set(folders ${portable})
elseif(NOT LUTHIER_ENGINE)
    list(FILTER folders EXCLUDE REGEX "^engine/")
endif()

foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
endforeach()
