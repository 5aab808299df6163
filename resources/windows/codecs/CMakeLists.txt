# giflib and libdeflate come without CMake files, and libspng's do not suit Windows.
cmake_minimum_required(VERSION 3.25)
project(Codecs C)
find_package(ZLIB REQUIRED)

function(add_codec name folder header)
    file(GLOB folder ${SOURCES}/${folder})
    list(TRANSFORM ARGN PREPEND ${folder}/)
    file(GLOB sources ${ARGN})
    add_library(${name} SHARED ${sources})
    target_include_directories(${name} PRIVATE ${folder})
    install(TARGETS ${name})
    install(FILES ${folder}/${header} TYPE INCLUDE)
endfunction()

function(add_pkg_config package library)
    file(CONFIGURE OUTPUT ${package}.pc CONTENT
         "Name: ${package}\nDescription:\nVersion:\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -l${library}\n")
    install(FILES ${PROJECT_BINARY_DIR}/${package}.pc DESTINATION lib/pkgconfig)
endfunction()

add_codec(gif giflib-* gif_lib.h ?gif_lib.c gifalloc.c gif_err.c gif_hash.c openbsd-reallocarray.c quantize.c)
add_codec(deflate libdeflate-* libdeflate.h lib/*.c lib/x86/*.c)
add_codec(spng libspng-* spng/spng.h spng/spng.c)
target_link_libraries(spng PRIVATE ZLIB::ZLIB)
add_pkg_config(libdeflate deflate)
add_pkg_config(spng spng)
