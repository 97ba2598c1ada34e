luthier_layer(USES core/base core/model core/plan core/recipe core/runs Qt6::Core Qt6::Concurrent)
