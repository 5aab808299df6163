file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(spritemask-cli ${cli_sources})
target_link_libraries(spritemask-cli PRIVATE SpriteMask::Core spritemask-translations)
target_precompile_headers(spritemask-cli PRIVATE <QCommandLineParser> <QImage> <functional> <span>)

add_executable(spritemask WIN32 MACOSX_BUNDLE editor/main.cpp)
target_link_libraries(spritemask PRIVATE spritemask-ui)

foreach(program spritemask spritemask-cli)
    target_compile_definitions(${program} PRIVATE SPRITEMASK_VERSION="${PROJECT_VERSION}")
endforeach()

if(SPRITEMASK_INSTALL)
    install(TARGETS spritemask spritemask-cli BUNDLE DESTINATION .)
    include(Package.cmake)
endif()
