# The dice sample, the examples and the koro command. They share one Assets folder in bin/.

function(koro_add_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE koro::koro)
  add_dependencies(${name} koro-assets)
  koro_enable_warnings(${name})
  koro_compile_by_folder(${name})
endfunction()

koro_add_program(saikoro main.cpp)
koro_copy_assets(koro-assets "$<TARGET_FILE_DIR:saikoro>" "${koro_ASSETS_DIR}")

# An example is examples/NAME.cpp, or a folder examples/NAME/ of sources.
file(GLOB examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/*")
set(koro_examples "")
foreach(example IN LISTS examples)
  cmake_path(GET example STEM name)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/${name}.cpp" "${example}/*.cpp")
  if(sources AND NOT name STREQUAL "lessons")
    koro_add_program(${name} ${sources})
    list(APPEND koro_examples ${name})
  endif()
endforeach()

# The lessons need Dear ImGui. All but their exercises is a library, which the tests share.
if(KORO_INSPECTOR)
  set(lessons "${PROJECT_SOURCE_DIR}/examples/lessons")
  file(GLOB_RECURSE course CONFIGURE_DEPENDS "${lessons}/*.cpp")
  file(GLOB exercises CONFIGURE_DEPENDS "${lessons}/exercises/*.cpp")
  list(REMOVE_ITEM course ${exercises} "${lessons}/Main.cpp")
  add_library(lessons-course STATIC ${course})
  target_link_libraries(lessons-course PUBLIC koro::koro koro::imgui fmt::fmt)
  koro_enable_warnings(lessons-course)
  koro_compile_by_folder(lessons-course)
  koro_add_program(lessons "${lessons}/Main.cpp" ${exercises})
  target_link_libraries(lessons PRIVATE lessons-course)
  list(APPEND koro_examples lessons)
endif()

# The target koro is the library, so the command's target has another name.
file(GLOB tool_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/*.cpp")
koro_add_program(koro-cli ${tool_sources})
set_target_properties(koro-cli PROPERTIES OUTPUT_NAME koro)
target_compile_definitions(koro-cli PRIVATE KORO_VERSION="${PROJECT_VERSION}")
target_link_libraries(koro-cli PRIVATE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
add_dependencies(koro-cli koro-packaged)

# The game that `koro new` copies, where the command looks for it: as far from bin/ as it is once installed.
set(koro_template_source "${PROJECT_SOURCE_DIR}/tools/template")
set(koro_template_dir "${PROJECT_BINARY_DIR}/share/koro/template")
file(GLOB_RECURSE template_files CONFIGURE_DEPENDS RELATIVE "${koro_template_source}" "${koro_template_source}/*")
file(REMOVE_RECURSE "${koro_template_dir}")
foreach(file IN LISTS template_files)
  configure_file("${koro_template_source}/${file}" "${koro_template_dir}/${file}" COPYONLY)
endforeach()
configure_file("${koro_ASSETS_DIR}/dice.fbx" "${koro_template_dir}/Assets/dice.fbx" COPYONLY)
