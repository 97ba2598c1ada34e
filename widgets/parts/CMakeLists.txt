luthier_layer(USES widgets/theme Qt6::Widgets)
