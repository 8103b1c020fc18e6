# Koro is installed and then moved. An outside project finds it, builds and plays.
include("${CMAKE_CURRENT_LIST_DIR}/Support.cmake")

run("${CMAKE_COMMAND}" --install "${KORO_BUILD}" --config "${CONFIG}" --prefix "${WORK}/first")
set(prefix "${WORK}/moved here")
file(RENAME "${WORK}/first" "${prefix}")

run("${prefix}/bin/koro" inspect "${prefix}/share/koro/Assets/dice.fbx")
expect(output MATCHES "[Tt]riangles")

# No installed file points back at the source or the build, and no header needs a library besides the standard one.
file(GLOB_RECURSE files "${prefix}/*.cmake" "${prefix}/*.h")
foreach(file IN LISTS files)
  file(READ "${file}" output)
  string(FIND "${output}" "${KORO_SOURCE}/" source_at)
  string(FIND "${output}" "${KORO_BUILD}/" build_at)
  expect(source_at EQUAL -1 AND build_at EQUAL -1)
  string(REGEX REPLACE "#include <(koro/[^>]+|[a-z_]+|[a-z]+intrin\\.h|arm_neon\\.h)>" "" output "${output}")
  expect(NOT output MATCHES "\n#include")
endforeach()
foreach(private Platform Gl Render Assets/Import)
  expect(NOT EXISTS "${prefix}/include/koro/${private}")
endforeach()

file(COPY "${CMAKE_CURRENT_LIST_DIR}/Game" DESTINATION "${WORK}")
configure(Game "-Dkoro_ROOT=${prefix}" ${user_options} -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON
          -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON)
build_and_play()

file(REMOVE_RECURSE "${WORK}/build")
configure("${CMAKE_CURRENT_LIST_DIR}/Headers" "-Dkoro_ROOT=${prefix}")
build()
