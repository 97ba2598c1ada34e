luthier_layer(USES core/base core/hosts core/hosts/kinds core/hosts/supervisor core/model core/net/buckets core/net/hub
    core/recipe core/runs core/tasks/compare core/tasks/models core/tasks/plan core/tasks/predict Qt6::Core
    Qt6::Concurrent Qt6::DBus)
