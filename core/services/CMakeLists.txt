luthier_layer(USES core/base core/buckets core/checksum core/node core/plan core/preflight core/recipe core/remote
    core/runs Qt6::Core Qt6::Concurrent Qt6::DBus)
