luthier_layer(USES Iconv::Iconv nlohmann_json::nlohmann_json Threads::Threads)
set_source_files_properties(system.cpp PROPERTIES COMPILE_DEFINITIONS LUTHIER_VERSION="${PROJECT_VERSION}")
