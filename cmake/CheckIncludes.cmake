# cmake -DROOT=... -DFOLDER=core/text -DUSES="core/base;PkgConfig::Pcre2" -P CheckIncludes.cmake
# Fails if a file of FOLDER includes a header of a folder or library that USES does not list. The linker cannot
# tell: all outside headers share one prefix, and many need no library.
cmake_minimum_required(VERSION 3.25)

set(library_headers
    "^(ATen|c10|torch)/=LibTorch"
    "^(Q[A-Z]|Qt)=Qt6::"
    "^qcustomplot=QCustomPlot"
    "^(arrow|parquet)/=PkgConfig::Parquet"
    "^CLI/=CLI11::CLI11"
    "^cmark=PkgConfig::Markdown"
    "^crc32c/=Crc32c::crc32c"
    "^curl/=CURL::libcurl"
    "^gg(ml|uf)=Ggml"
    "^httplib=HttpLib"
    "^libxml/=PkgConfig::Xml"
    "^openssl/=OpenSSL::Crypto"
    "^pcre2=PkgConfig::Pcre2"
    "^(png|turbojpeg|webp/)=PkgConfig::Images"
    "^poppler=Poppler"
    "^sentencepiece=sentencepiece"
    "^utf8proc=PkgConfig::Utf8proc"
    "^xgrammar/=XGrammar"
    "^yaml-cpp/=yaml-cpp::yaml-cpp"
    "^zip=PkgConfig::Zip")

file(GLOB files RELATIVE ${ROOT} ${ROOT}/${FOLDER}/*.cpp ${ROOT}/${FOLDER}/*.h)
foreach(file IN LISTS files)
    file(STRINGS ${ROOT}/${file} lines REGEX "^#include ")
    foreach(line IN LISTS lines)
        if(line MATCHES "\"(.+)/[^/]+\"")
            if(NOT CMAKE_MATCH_1 STREQUAL FOLDER AND NOT CMAKE_MATCH_1 IN_LIST USES)
                message(SEND_ERROR "${file}: ${line}, but ${FOLDER} does not list ${CMAKE_MATCH_1} under USES.")
            endif()
        elseif(line MATCHES "<(.+)>")
            set(header ${CMAKE_MATCH_1})
            foreach(rule IN LISTS library_headers)
                string(REPLACE "=" ";" rule ${rule})
                list(GET rule 0 pattern)
                list(GET rule 1 library)
                if(header MATCHES "${pattern}" AND NOT USES MATCHES "${library}")
                    message(SEND_ERROR "${file}: ${line}, but ${FOLDER} does not list ${library} under USES.")
                endif()
            endforeach()
        endif()
    endforeach()
endforeach()
