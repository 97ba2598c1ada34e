luthier_layer(USES core/base core/data/rows core/net/hub core/recipe core/tasks/plan core/tasks/synthesize widgets/forms
    widgets/parts widgets/plots widgets/services Qt6::Widgets)
