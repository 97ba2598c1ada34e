luthier_layer(USES core/base core/hosts/tpu core/recipe core/recipe/import core/runs core/tasks/plan widgets/datasets
    widgets/forms widgets/parts widgets/services Qt6::Widgets)
