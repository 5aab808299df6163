find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets GLOBAL)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(spritemask-ui STATIC ${sources})
set_target_properties(spritemask-ui PROPERTIES AUTOMOC ON)
target_include_directories(spritemask-ui PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(spritemask-ui PUBLIC SpriteMask::Core Qt6::Widgets spritemask-translations)
target_precompile_headers(spritemask-ui PRIVATE <QtWidgets> <functional> <span>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB art CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/samples/*)
qt_add_resources(spritemask-ui art PREFIX / BASE ${resources} FILES ${art} ${resources}/style.qss)
