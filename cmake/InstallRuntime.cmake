# Run by cmake --install: the libraries, Qt's plugins and the shell completions. It leaves the files that it took
# from the environment in TAKEN.
cmake_minimum_required(VERSION 3.25)
if(POLICY CMP0207)
    cmake_policy(SET CMP0207 NEW)
endif()
set(prefix $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})

function(install_completions shell file)
    execute_process(COMMAND ${BUILD}/bin/luthier-cli manual --shell ${shell} OUTPUT_VARIABLE script
        COMMAND_ERROR_IS_FATAL ANY)
    file(WRITE ${prefix}/share/${file} "${script}")
endfunction()
install_completions(bash bash-completion/completions/luthier-cli)
install_completions(zsh zsh/site-functions/_luthier-cli)
install_completions(fish fish/vendor_completions.d/luthier-cli.fish)

if(NOT EXISTS ${ENVIRONMENT}/conda-meta)
    message(STATUS "Built against the system's libraries, so none are copied.")
    return()
endif()

# Under the name that it is asked for, and never as a link.
function(take source target)
    file(REAL_PATH ${source} real)
    cmake_path(GET target PARENT_PATH folder)
    file(MAKE_DIRECTORY ${prefix}/${folder})
    file(COPY_FILE ${real} ${prefix}/${target})
    set(TAKEN ${TAKEN} ${real} PARENT_SCOPE)
endfunction()

file(GLOB plugins RELATIVE ${PLUGINS} ${PLUGINS}/*/*.so)
list(FILTER plugins INCLUDE REGEX
    "libq(xcb|wayland|offscreen|svg|svgicon|xdgdesktopportal|bradient)\\.so|xdg-shell|bradient|platforminputcontexts/")
foreach(plugin IN LISTS plugins)
    take(${PLUGINS}/${plugin} lib/qt6/plugins/${plugin})
endforeach()
list(TRANSFORM plugins PREPEND ${PLUGINS}/)
file(WRITE ${prefix}/bin/qt.conf "[Paths]\nPrefix = ..\nPlugins = lib/qt6/plugins\n")

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${BUILD}/bin/luthier ${BUILD}/bin/luthier-cli ${BUILD}/libexec/luthier-pdf
    MODULES ${plugins} DIRECTORIES ${ENVIRONMENT}/lib
    PRE_EXCLUDE_REGEXES "^(lib(c|m|dl|rt|pthread|util|resolv|cuda)\\.so|libnvidia-|ld-linux)"
    RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX twice)
foreach(name IN LISTS twice_FILENAMES) # reached by two spellings of one folder
    list(APPEND libraries ${ENVIRONMENT}/lib/${name})
endforeach()
if(libraries MATCHES "libmkl_core") # it loads one set of kernels when it has seen the processor
    file(GLOB kernels ${ENVIRONMENT}/lib/libmkl_*.so.*)
    list(FILTER kernels INCLUDE REGEX "libmkl_(vml_)?(def|mc3|avx2|avx512|cmpt)\\.")
    list(APPEND libraries ${kernels})
endif()

# A library with several names, such as the OpenMP runtime, must be loaded once, so its further names are links.
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(REAL_PATH ${library} real)
    string(MD5 key ${real})
    if(NOT DEFINED first_${key})
        set(first_${key} ${name})
        take(${library} lib/${name})
    elseif(NOT name STREQUAL first_${key})
        file(CREATE_LINK ${first_${key}} ${prefix}/lib/${name} SYMBOLIC)
    endif()
endforeach()
take(${ENVIRONMENT}/ssl/cacert.pem share/luthier/cacert.pem)

file(GLOB_RECURSE tables RELATIVE ${ENVIRONMENT} ${ENVIRONMENT}/share/poppler/*) # of East Asian fonts
foreach(table IN LISTS tables)
    take(${ENVIRONMENT}/${table} ${table})
endforeach()

foreach(program bin/luthier bin/luthier-cli libexec/luthier-pdf)
    execute_process(COMMAND ${PATCHELF} --force-rpath --set-rpath "$ORIGIN/../torch:$ORIGIN/../lib"
        ${prefix}/${program} COMMAND_ERROR_IS_FATAL ANY)
endforeach()

# It gets the CUDA runtime, for this computer or a host, where the user has no conda.
if(EXISTS "$ENV{LUTHIER_INSTALLER}/bin/micromamba")
    take($ENV{LUTHIER_INSTALLER}/bin/micromamba libexec/micromamba)
endif()
