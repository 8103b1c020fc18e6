# A user's project. It enables only C++, sets no build type, and has a Game.h, warnings and an output folder of its own.
cmake_minimum_required(VERSION 3.16)
project(hello CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/out")
include_directories("${PROJECT_SOURCE_DIR}")
add_compile_options(-Werror -Wpadded)  # which Koro's sources and headers would not pass

if(KORO_URL)
  include(FetchContent)
  FetchContent_Declare(koro GIT_REPOSITORY "${KORO_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(koro)
else()
  find_package(koro 0.1 REQUIRED)
endif()

koro_add_game(hello Hello.cpp)

add_executable(plain Hello.cpp)
target_link_libraries(plain PRIVATE koro::koro)
set_target_properties(plain PROPERTIES RUNTIME_OUTPUT_DIRECTORY plain-out)
file(COPY "${koro_ASSETS_DIR}/" DESTINATION plain-out/Assets)
