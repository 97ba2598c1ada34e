luthier_layer(USES core/base core/hosts/install core/hosts/mirror core/runs core/tasks/models widgets/compare
    widgets/datasets widgets/deploy widgets/forms widgets/hosts widgets/models widgets/newrun widgets/parts
    widgets/playground widgets/runs widgets/services widgets/theme Qt6::Widgets)
luthier_program(luthier app/gui Qt6::Widgets)
add_dependencies(luthier luthier-cli)
