cmake_minimum_required(VERSION 4.4)
project(SpriteMask VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Turns art on a flat color into masks, cut-outs and engine-ready files")

# A project that pulls SpriteMask in gets the core library alone.
option(SPRITEMASK_APPS "Build the editor and the command line" ${PROJECT_IS_TOP_LEVEL})
option(SPRITEMASK_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(SPRITEMASK_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(SPRITEMASK_BENCH "Build the benchmarks (needs SDL2 and pixman)" OFF)
option(SPRITEMASK_FUZZ "Build the fuzzer (needs clang)" OFF)

# The newest GCC that is packaged as a cross compiler for Windows is 15.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 15 OR (NOT MINGW AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16))
        message(FATAL_ERROR "SpriteMask needs GCC 16 (15 for MinGW), but this is ${CMAKE_CXX_COMPILER_VERSION}.")
    endif()
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Only clang folds sign changes into -Wconversion; both compilers should mean the same by it.
    add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion)
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC spills AVX registers with aligned moves, but cannot align the stack for them on Windows.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX)
endif()

if(MINGW)
    # Qt's files for MinGW may be read only once, and must be so above the folders that find Qt.
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core GLOBAL)
endif()

include(GNUInstallDirs)
add_subdirectory(core)
if(SPRITEMASK_APPS)
    add_subdirectory(resources)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()
if(SPRITEMASK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
