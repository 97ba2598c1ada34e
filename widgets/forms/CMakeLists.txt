luthier_layer(USES core/recipe core/services widgets/parts Qt6::Widgets)
