luthier_layer(USES core/base core/import core/publish core/recipe core/runs core/score core/services core/tpu
    widgets/forms widgets/parts widgets/theme Qt6::Widgets)
