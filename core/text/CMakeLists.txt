add_subdirectory(jinja)
add_subdirectory(tokenizer)
luthier_layer(USES core/base core/text/jinja core/text/tokenizer)
