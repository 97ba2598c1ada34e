luthier_layer(USES core/base core/base/checksum core/data core/data/rows core/hosts/connection core/hosts/install
    core/hosts/supervisor core/model core/net/buckets core/net/hub core/net/meeting core/recipe core/runs
    core/runs/track core/tasks/models core/tasks/plan)
