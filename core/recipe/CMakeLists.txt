luthier_layer(USES core/base yaml-cpp::yaml-cpp)
