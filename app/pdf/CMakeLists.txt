luthier_layer(USES core/base core/data/documents Poppler)
luthier_program(luthier-pdf app/pdf)
set_target_properties(luthier-pdf PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
