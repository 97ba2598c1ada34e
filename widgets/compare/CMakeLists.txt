luthier_layer(USES core/base core/recipe core/runs core/tasks/compare core/tasks/plan core/tasks/score widgets/forms
    widgets/parts widgets/plots widgets/services widgets/theme Qt6::Widgets)
