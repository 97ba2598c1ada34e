luthier_layer(USES core/base core/checksum core/model CURL::libcurl)
target_link_libraries(core_hub PRIVATE ${CMAKE_DL_LIBS})
