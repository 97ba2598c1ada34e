luthier_layer(USES core/base core/hub core/remote core/runs yaml-cpp::yaml-cpp)
