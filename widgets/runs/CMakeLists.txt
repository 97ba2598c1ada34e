luthier_layer(USES core/base core/plan core/recipe core/runs core/score core/services core/text widgets/forms
    widgets/parts widgets/plots widgets/theme Qt6::Widgets)
