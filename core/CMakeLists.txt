include(cmake/Dependencies.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS spritemask/*.cpp)
add_library(spritemask-core STATIC ${sources})
add_library(SpriteMask::Core ALIAS spritemask-core)
set_target_properties(spritemask-core PROPERTIES EXPORT_NAME Core POSITION_INDEPENDENT_CODE ON)
target_compile_features(spritemask-core PUBLIC cxx_std_23)
target_include_directories(spritemask-core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(spritemask-core
    PUBLIC Qt6::Core Qt6::Gui
    PRIVATE GIF::GIF PkgConfig::SpriteMaskCodecs PkgConfig::SpriteMaskHighway)
target_precompile_headers(spritemask-core PRIVATE <QCoreApplication> <QImage> <functional> <span>)
include(cmake/Networks.cmake)
if(NOT MSVC)
    # Edge clean-up must round alike on every processor.
    target_compile_options(spritemask-core PRIVATE -ffp-contract=off -fno-math-errno)
endif()

if(SPRITEMASK_INSTALL)
    include(CMakePackageConfigHelpers)
    set(package ${CMAKE_INSTALL_LIBDIR}/cmake/SpriteMask)
    write_basic_package_version_file(SpriteMaskConfigVersion.cmake COMPATIBILITY SameMajorVersion)
    install(TARGETS spritemask-core EXPORT SpriteMaskTargets)
    install(EXPORT SpriteMaskTargets NAMESPACE SpriteMask:: DESTINATION ${package})
    include(cmake/PublicHeaders.cmake)
    foreach(header ${public_headers})
        cmake_path(GET header PARENT_PATH folder)
        install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${folder})
    endforeach()
    install(FILES cmake/SpriteMaskConfig.cmake cmake/Dependencies.cmake
                  ${CMAKE_CURRENT_BINARY_DIR}/SpriteMaskConfigVersion.cmake DESTINATION ${package})
endif()
