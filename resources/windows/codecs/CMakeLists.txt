# giflib and libdeflate come without CMake files, and those of libspng and zlib do not suit Windows.
cmake_minimum_required(VERSION 4.4)
project(Codecs C)

function(add_codec name folder headers)
    file(GLOB folder ${SOURCES}/${folder})
    list(TRANSFORM ARGN PREPEND ${folder}/)
    file(GLOB sources ${ARGN})
    add_library(${name} SHARED ${sources})
    target_include_directories(${name} PUBLIC ${folder})
    install(TARGETS ${name})
    list(TRANSFORM headers PREPEND ${folder}/)
    install(FILES ${headers} TYPE INCLUDE)
endfunction()

function(add_pkg_config package library)
    file(CONFIGURE OUTPUT ${package}.pc CONTENT
         "Name: ${package}\nDescription:\nVersion:\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -l${library}\n")
    install(FILES ${PROJECT_BINARY_DIR}/${package}.pc DESTINATION lib/pkgconfig)
endfunction()

add_codec(gif giflib-* gif_lib.h ?gif_lib.c gifalloc.c gif_err.c gif_hash.c openbsd-reallocarray.c quantize.c)
add_codec(deflate libdeflate-* libdeflate.h lib/*.c lib/x86/*.c)
add_codec(spng libspng-* spng/spng.h spng/spng.c)
add_codec(z zlib-* "zlib.h;zconf.h" *.c)
target_link_libraries(spng PRIVATE z)
add_pkg_config(libdeflate deflate)
add_pkg_config(spng spng)
add_pkg_config(zlib z)
