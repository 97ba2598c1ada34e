luthier_layer(USES core/base core/remote core/runs core/services core/tpu widgets/forms widgets/parts widgets/theme
    Qt6::Network Qt6::Widgets)
