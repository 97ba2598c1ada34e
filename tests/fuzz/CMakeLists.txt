# A project of its own, as libFuzzer needs Clang. It compiles only the parsers and what they call.
cmake_minimum_required(VERSION 3.25)
project(LuthierFuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
get_filename_component(root ${PROJECT_SOURCE_DIR}/../.. ABSOLUTE)

find_package(Crc32c REQUIRED)
set(Iconv_IS_BUILT_IN OFF) # the environment's header, which needs its library, hides the C library's
find_package(Iconv REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(sentencepiece REQUIRED)
find_package(Threads REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Text REQUIRED IMPORTED_TARGET libpcre2-8 libutf8proc libxml-2.0 libzip parquet arrow
    libcrypto libpng libturbojpeg libwebp)

add_executable(luthier-fuzz targets.cpp)

# add_unit(FOLDER [NAME...]): these sources of the folder, or all of them, compiled together.
function(add_unit folder)
    set(files ${ARGN})
    list(TRANSFORM files REPLACE ".+" "${root}/${folder}/\\0.cpp")
    if(NOT files)
        file(GLOB files CONFIGURE_DEPENDS ${root}/${folder}/*.cpp)
    endif()
    string(REPLACE "/" "_" group ${folder})
    target_sources(luthier-fuzz PRIVATE ${files})
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${group})
endfunction()

add_unit(core/base disk encoding error file json language mappedfile message messagejson quoting serviceaddress
    splitnames strings system units utf8)
add_unit(core/model)
add_unit(core/base/checksum)
add_unit(core/base/images)
add_unit(core/base/xml)
add_unit(core/base/zip zipreader)
add_unit(core/data/office)
add_unit(core/data/rows)
add_unit(core/text/jinja)
add_unit(core/text/tokenizer)
add_unit(core/recipe)
add_unit(core/recipe/import)
add_unit(core/runs diagnosis history identity labels linetailer metrics runfolder runstatus runwriter)
add_unit(core/hosts/supervisor eventfile foreignmetrics)

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
set_target_properties(luthier-fuzz PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_include_directories(luthier-fuzz PRIVATE ${root})
# The assertions catch an index past the end of a string or vector that still lies within its allocation.
target_compile_definitions(luthier-fuzz PRIVATE LUTHIER_VERSION="0" _GLIBCXX_ASSERTIONS)
target_compile_options(luthier-fuzz PRIVATE -O1 -gline-tables-only -w ${sanitizers})
target_link_options(luthier-fuzz PRIVATE ${sanitizers})
target_precompile_headers(luthier-fuzz PRIVATE <algorithm> <chrono> <filesystem> <functional> <nlohmann/json.hpp> <thread>)
target_link_libraries(luthier-fuzz PRIVATE Crc32c::crc32c Iconv::Iconv nlohmann_json::nlohmann_json PkgConfig::Text
    sentencepiece Threads::Threads yaml-cpp::yaml-cpp)
