cmake_minimum_required(VERSION 3.25)
project(Luthier VERSION 0.1.0 LANGUAGES CXX)

option(LUTHIER_PORTABLE_ONLY "Build only what needs nothing but LibTorch and nlohmann-json" OFF)
option(LUTHIER_ENGINE "Train and generate on this computer; without it, LibTorch is not needed" ON)
option(LUTHIER_UNITY "Compile the files of a folder together" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)

include(Dependencies)
include(Layers)

add_subdirectory(core)
if(NOT LUTHIER_PORTABLE_ONLY)
    add_subdirectory(resources)
    add_subdirectory(translations)
    add_subdirectory(widgets)
    add_subdirectory(app)
    include(Install)
endif()

if(LUTHIER_ENGINE)
    enable_testing()
    add_subdirectory(tests)
endif()
