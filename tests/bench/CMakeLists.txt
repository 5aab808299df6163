find_package(PkgConfig REQUIRED)
pkg_check_modules(Peers REQUIRED IMPORTED_TARGET sdl2 pixman-1)

add_library(bench-support STATIC measure.cpp)
target_link_libraries(bench-support PUBLIC spritemask-testing)

add_executable(bench-peers peers.cpp scene_peers.cpp)
target_link_libraries(bench-peers PRIVATE bench-support PkgConfig::Peers)
add_executable(bench-quality quality.cpp best_settings.cpp)
target_link_libraries(bench-quality PRIVATE bench-support)
add_executable(bench-scaling scaling.cpp)
target_link_libraries(bench-scaling PRIVATE bench-support)
add_executable(bench-editor editor.cpp)
target_link_libraries(bench-editor PRIVATE bench-support spritemask-driver)
