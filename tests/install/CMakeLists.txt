# A user's project. With SPRITEMASK_URL it fetches the library; without, it finds the installed one.
cmake_minimum_required(VERSION 4.4)
project(Game CXX)

if(SPRITEMASK_URL)
    include(FetchContent)
    FetchContent_Declare(SpriteMask GIT_REPOSITORY ${SPRITEMASK_URL} GIT_TAG ${SPRITEMASK_TAG})
    FetchContent_MakeAvailable(SpriteMask)
else()
    find_package(SpriteMask 1 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE SpriteMask::Core)

if(TARGET Qt6::Widgets OR TARGET Qt6::Test)
    message(FATAL_ERROR "The core library must come without Widgets and tests")
endif()
