add_executable(edge-lessons lessons.cpp lesson_art.cpp)
target_link_libraries(edge-lessons PRIVATE spritemask-testing)
