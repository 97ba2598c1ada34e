add_subdirectory(jinja)
add_subdirectory(tokenizer)
luthier_layer(USES core/base core/base/images core/model core/text/jinja core/text/tokenizer)
