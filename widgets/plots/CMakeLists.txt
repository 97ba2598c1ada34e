luthier_layer(USES core/services widgets/parts widgets/theme QCustomPlot Qt6::Widgets)
