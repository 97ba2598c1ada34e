luthier_layer(USES core/base core/hub core/model core/plan core/recipe core/runs core/services core/text widgets/parts
    Qt6::Widgets)
