luthier_layer(USES core/base core/data core/data/rows core/hub core/plan core/recipe core/services widgets/forms
    widgets/parts widgets/plots Qt6::Widgets)
