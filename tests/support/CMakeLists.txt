luthier_layer(USES core/base core/model core/text/tokenizer Qt6::Test)
add_dependencies(tests_support luthier-cli)
