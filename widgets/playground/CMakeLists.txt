luthier_layer(USES core/base core/base/images core/recipe core/runs core/tasks/compare core/tasks/plan widgets/forms
    widgets/parts widgets/services Qt6::Widgets)
