# Everything that builds and runs Luthier. ./dev creates it, and picks LibTorch's CPU or CUDA build.
name: luthier
channels:
  - conda-forge
dependencies:
  - libtorch=2.10
  - qt6-main=6.12
  - libgl-devel
  - libcurl
  - nlohmann_json
  - yaml-cpp
  - cli11
  - pcre2
  - libutf8proc
  - libsentencepiece=0.2.1
  - libarrow=24
  - libparquet=24
  - openssl
  - libcrc32c
  - libjpeg-turbo
  - libpng
  - libwebp-base
  - libzip
  - libxml2-devel
  - poppler
  - cmark-gfm
  - cpp-httplib=0.43
  - dbus # its daemon receives the tests' desktop notifications
  - llama.cpp=8646=cpu* # ggml-base writes and quantises GGUF; the tests load the result in llama.cpp
  - cxx-compiler
  - cmake
  - ninja
  - ccache
  - mold
  - pkg-config
  - clang-tools=22.1.0
  - clang-22=22.1.0 # holds the compiler headers that clang-tidy reads
  - compiler-rt22=22.1.0 # libFuzzer and the sanitizers
  - patchelf
  - shellcheck
