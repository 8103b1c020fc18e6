cmake_minimum_required(VERSION 3.21)
project(game VERSION 0.1 LANGUAGES CXX)

# Found through the koro command on the PATH, or through -Dkoro_ROOT=FOLDER.
find_package(koro 0.1 REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The rules of the game, which the program and its test share. List new source files here.
add_library(gameplay OBJECT Level.cpp Player.cpp)
target_link_libraries(gameplay PUBLIC koro::koro)
target_precompile_headers(gameplay PRIVATE <koro/Koro.h>)

koro_add_game(game Main.cpp ASSETS Assets)
target_link_libraries(game PRIVATE gameplay)
target_precompile_headers(game REUSE_FROM gameplay)
set_target_properties(game PROPERTIES OUTPUT_NAME "@PROGRAM@")

enable_testing()
add_executable(gameplay-test tests/GameplayTest.cpp)
target_link_libraries(gameplay-test PRIVATE gameplay)
target_precompile_headers(gameplay-test REUSE_FROM gameplay)
add_dependencies(gameplay-test game-assets)
add_test(NAME gameplay COMMAND gameplay-test WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
