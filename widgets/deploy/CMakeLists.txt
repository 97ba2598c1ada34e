luthier_layer(USES core/base core/runs core/tasks/export widgets/forms widgets/parts widgets/services Qt6::Widgets)
