luthier_layer(USES core/base core/hub core/plan core/services widgets/forms widgets/parts Qt6::Widgets)
