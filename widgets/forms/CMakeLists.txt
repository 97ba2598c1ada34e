luthier_layer(USES core/base core/base/images core/data/rows core/hosts/kinds core/model core/net/hub core/recipe
    core/runs core/tasks/models core/tasks/plan core/tasks/predict core/tasks/score core/text widgets/parts
    widgets/plots widgets/services widgets/theme Qt6::Widgets)
