luthier_layer(USES core/base core/net/meeting core/tasks/plan HttpLib)
set_source_files_properties(apiserver.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
