luthier_layer(USES core/base core/compare core/plan core/runs core/services widgets/forms widgets/parts widgets/theme
    Qt6::Widgets)
