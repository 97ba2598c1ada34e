luthier_layer(USES core/base core/hub core/model core/plan core/preflight core/recipe core/remote core/runs
    core/services core/text widgets/parts widgets/theme Qt6::Widgets)
