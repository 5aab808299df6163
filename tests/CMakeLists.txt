find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(spritemask-testing STATIC ${support})
target_include_directories(spritemask-testing PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(spritemask-testing
    PUBLIC SpriteMask::Core Qt6::Test PkgConfig::SpriteMaskHighway PRIVATE PkgConfig::SpriteMaskCodecs)
target_compile_definitions(spritemask-testing PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# One program for each *_test.cpp in a folder. They share the first one's precompiled header.
function(add_tests folder library)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        string(REGEX REPLACE "_test$" "" name ${folder}_${name})
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${name} PRIVATE ${library})
        target_compile_options(${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O1>)
        if(first)
            target_precompile_headers(${name} REUSE_FROM ${first})
        else()
            target_precompile_headers(${name} PRIVATE <QTest> <QImage> <QTemporaryDir> <functional> <span>)
            set(first ${name})
        endif()
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LANGUAGE=en")
    endforeach()
endfunction()

add_tests(core spritemask-testing)

if(SPRITEMASK_APPS)
    add_tests(cli spritemask-testing)

    add_library(spritemask-driver STATIC ui/editor.cpp)
    target_link_libraries(spritemask-driver PUBLIC spritemask-testing spritemask-ui)
    add_tests(ui spritemask-driver)
    foreach(scale 1.25 1.5 2)
        add_test(NAME ui_canvas_at_${scale} COMMAND ui_canvas)
        # Wine passes a Qt variable on only under the second name.
        set_tests_properties(ui_canvas_at_${scale} PROPERTIES ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;LANGUAGE=en;QT_SCALE_FACTOR=${scale};WINEQT_SCALE_FACTOR=${scale}")
    endforeach()
    target_compile_definitions(ui_language PRIVATE
        LUPDATE="$<TARGET_FILE:Qt6::lupdate>" IS_CROSS_BUILD=$<BOOL:${CMAKE_CROSSCOMPILING}>)
endif()

if(SPRITEMASK_FUZZ)
    foreach(name decode project sheet)
        add_executable(fuzz-${name} fuzz/${name}.cpp)
        target_link_libraries(fuzz-${name} PRIVATE SpriteMask::Core)
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    endforeach()
    add_executable(fuzz-seeds fuzz/seeds.cpp)
    target_link_libraries(fuzz-seeds PRIVATE spritemask-testing)
endif()

if(SPRITEMASK_BENCH)
    add_subdirectory(bench)
endif()
