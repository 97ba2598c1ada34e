luthier_layer(USES core/base Qt6::Widgets Qt6::Svg)
