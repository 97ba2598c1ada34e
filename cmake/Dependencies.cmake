# Finds every outside library. Layers.cmake says which headers belong to which.

find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

if(LUTHIER_ENGINE)
    # LibTorch's own CMake package insists on the CUDA toolkit when LibTorch was built with CUDA. Luthier needs no
    # CUDA header, so it finds the three libraries itself.
    find_path(LIBTORCH_INCLUDE_DIR ATen/core/Tensor.h REQUIRED)
    find_library(LIBTORCH_LIBRARY torch REQUIRED)
    find_library(LIBTORCH_CPU_LIBRARY torch_cpu REQUIRED)
    find_library(LIBTORCH_C10_LIBRARY c10 REQUIRED)
    cmake_path(GET LIBTORCH_LIBRARY PARENT_PATH LIBTORCH_FOLDER)
    add_library(LibTorch INTERFACE IMPORTED)
    target_include_directories(LibTorch INTERFACE ${LIBTORCH_INCLUDE_DIR} ${LIBTORCH_INCLUDE_DIR}/torch/csrc/api/include)
    # No symbol of libtorch is used, but loading it is what loads libtorch_cuda.
    target_link_libraries(LibTorch INTERFACE
        "-Wl,--push-state,--no-as-needed,${LIBTORCH_LIBRARY},--pop-state"
        ${LIBTORCH_CPU_LIBRARY} ${LIBTORCH_C10_LIBRARY})
endif()

if(LUTHIER_PORTABLE_ONLY)
    return()
endif()

find_package(CLI11 REQUIRED)
find_package(Crc32c REQUIRED)
find_package(CURL REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Pcre2 REQUIRED IMPORTED_TARGET libpcre2-8)
pkg_check_modules(Utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(Images REQUIRED IMPORTED_TARGET libturbojpeg>=3 libpng libwebpdecoder)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(Xml REQUIRED IMPORTED_TARGET libxml-2.0>=2.14)
pkg_check_modules(Markdown REQUIRED IMPORTED_TARGET libcmark-gfm)
find_package(sentencepiece REQUIRED)
pkg_check_modules(Parquet REQUIRED IMPORTED_TARGET parquet arrow)

if(LUTHIER_ENGINE)
    # LibTorch holds Gloo's code, and its headers name Gloo's without bringing them.
    find_path(LUTHIER_GLOO_DIR gloo/algorithm.h PATH_SUFFIXES src/gloo REQUIRED)

    # Of llama.cpp, only the GGUF container and the quantisers.
    find_path(GGML_INCLUDE_DIR gguf.h REQUIRED)
    find_library(GGML_BASE_LIBRARY ggml-base REQUIRED)
    add_library(Ggml INTERFACE IMPORTED)
    target_include_directories(Ggml INTERFACE ${GGML_INCLUDE_DIR})
    target_link_libraries(Ggml INTERFACE ${GGML_BASE_LIBRARY})
endif()

# Its pkg-config file asks for the headers of all that it links.
find_path(POPPLER_INCLUDE_DIR poppler-document.h PATH_SUFFIXES poppler/cpp REQUIRED)
find_library(POPPLER_LIBRARY poppler-cpp REQUIRED)
add_library(Poppler INTERFACE IMPORTED)
target_include_directories(Poppler INTERFACE ${POPPLER_INCLUDE_DIR})
target_link_libraries(Poppler INTERFACE ${POPPLER_LIBRARY})

# Its own package would turn on TLS and compression, which the server does without.
find_path(HTTPLIB_INCLUDE_DIR httplib.h REQUIRED)
add_library(HttpLib INTERFACE IMPORTED)
target_include_directories(HttpLib INTERFACE ${HTTPLIB_INCLUDE_DIR})
target_compile_definitions(HttpLib INTERFACE CPPHTTPLIB_LISTEN_BACKLOG=512
    CPPHTTPLIB_FORM_URL_ENCODED_PAYLOAD_MAX_LENGTH=CPPHTTPLIB_PAYLOAD_MAX_LENGTH) # as which curl -d sends JSON

find_path(LUTHIER_XGRAMMAR_DIR include/xgrammar/xgrammar.h PATH_SUFFIXES src/xgrammar REQUIRED)
file(GLOB_RECURSE sources ${LUTHIER_XGRAMMAR_DIR}/cpp/*.cc)
list(FILTER sources EXCLUDE REGEX "/tvm_ffi/") # its bindings for Python
add_library(XGrammar STATIC ${sources})
set_target_properties(XGrammar PROPERTIES CXX_STANDARD 17 POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(XGrammar PRIVATE -w -O1)
target_compile_definitions(XGrammar PRIVATE XGRAMMAR_ENABLE_CPPTRACE=0 XGRAMMAR_ENABLE_INTERNAL_CHECK=0)
target_include_directories(XGrammar SYSTEM PUBLIC ${LUTHIER_XGRAMMAR_DIR}/include
    ${LUTHIER_XGRAMMAR_DIR}/3rdparty/dlpack/include PRIVATE ${LUTHIER_XGRAMMAR_DIR}/3rdparty/picojson)

find_package(Qt6 6.8 REQUIRED COMPONENTS Core Concurrent DBus Network PrintSupport Svg Test Widgets)

set(LUTHIER_QCUSTOMPLOT_DIR "" CACHE PATH "Folder with qcustomplot.h and .cpp, as get-source.sh leaves it")
if(NOT EXISTS ${LUTHIER_QCUSTOMPLOT_DIR}/qcustomplot.cpp)
    message(FATAL_ERROR "QCustomPlot's source is not in '${LUTHIER_QCUSTOMPLOT_DIR}'. Build with ./dev, which gets it.")
endif()
add_library(QCustomPlot STATIC ${LUTHIER_QCUSTOMPLOT_DIR}/qcustomplot.cpp ${LUTHIER_QCUSTOMPLOT_DIR}/qcustomplot.h)
set_target_properties(QCustomPlot PROPERTIES AUTOMOC ON POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(QCustomPlot PRIVATE -w)
target_include_directories(QCustomPlot SYSTEM PUBLIC ${LUTHIER_QCUSTOMPLOT_DIR})
target_link_libraries(QCustomPlot PUBLIC Qt6::Widgets Qt6::PrintSupport)
