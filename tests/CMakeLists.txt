find_package(Catch2 REQUIRED)
find_package(glm REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *Test.cpp Support/*.cpp)
if(NOT KORO_INSPECTOR)
  list(FILTER sources EXCLUDE REGEX "/tests/(Inspector|examples/lessons)/")
endif()
# The koro command has logic of its own to test.
set(tool_parts ../tools/AssetNames.cpp ../tools/PackageAssets.cpp ../tools/Project.cpp ../tools/Viewer.cpp)
koro_add_program(koro-tests ${sources} ${tool_parts} Main.cpp)
target_include_directories(koro-tests PRIVATE .)
target_link_libraries(koro-tests PRIVATE ${koro_example_parts})
target_link_libraries(koro-tests PRIVATE Catch2::Catch2 SDL2::SDL2 glm::glm fmt::fmt nlohmann_json::nlohmann_json
                                         koro::sndfile)
if(KORO_INSPECTOR)
  target_link_libraries(koro-tests PRIVATE koro::imgui)
  target_compile_definitions(koro-tests PRIVATE KORO_LESSONS_PATH="$<TARGET_FILE:lessons>")
  add_dependencies(koro-tests lessons)
endif()
target_compile_definitions(koro-tests PRIVATE KORO_CATCH_VERSION=${Catch2_VERSION_MAJOR}
                                              KORO_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                              KORO_CLI_PATH="$<TARGET_FILE:koro-cli>"
                                              KORO_RUBIK_PATH="$<TARGET_FILE:rubik>")
add_dependencies(koro-tests koro-cli rubik)
# Optimising the assertions would take longer than running them.
target_compile_options(koro-tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

# One CTest test for each folder of tests: Catch2's -# tags every case with the name of its file. A debug build
# leaves out the soaks, which would take minutes.
list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
set(folders "")
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
  list(APPEND folders "${folder}")
  list(APPEND "tags_${folder}" "[#${name}]$<$<CONFIG:Debug>:~[soak]>")
endforeach()
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  list(JOIN "tags_${folder}" "," filter)
  add_test(NAME "${folder}" COMMAND koro-tests "-#" "${filter}")
endforeach()

# Tests keep their caches out of the user's home folder.
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES TIMEOUT 600 ENVIRONMENT "XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache")

add_subdirectory(Programs)
