luthier_layer(USES core/base core/model yaml-cpp::yaml-cpp)
