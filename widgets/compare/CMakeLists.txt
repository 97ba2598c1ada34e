luthier_layer(USES core/base core/compare core/runs core/services widgets/forms widgets/parts widgets/plots
    widgets/theme Qt6::Widgets)
