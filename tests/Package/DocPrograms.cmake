# Every ```cpp block in README.md and docs/ that holds `int main(` is built, and run with no display as a test.

set(folder "${CMAKE_CURRENT_BINARY_DIR}/docs")

function(koro_add_doc_program page line code)
  cmake_path(GET page STEM stem)
  math(EXPR programs_on_page "${programs_on_page} + 1")
  set(programs_on_page ${programs_on_page} PARENT_SCOPE)
  set(name "${stem}-${programs_on_page}")

  # With #line, the compiler's messages point into the page.
  file(CONFIGURE OUTPUT "${folder}/${name}.cpp" CONTENT "#line @line@ \"@page@\"\n@code@" @ONLY)
  add_executable(docs-${name} "${folder}/${name}.cpp")
  target_link_libraries(docs-${name} PRIVATE koro::koro)
  koro_enable_warnings(docs-${name})
  target_compile_options(docs-${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
  set_target_properties(docs-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${folder}" EXPORT_COMPILE_COMMANDS OFF)
  if(NOT TARGET docs-assets)
    koro_copy_assets(docs-assets "$<TARGET_FILE_DIR:docs-${name}>" "${koro_ASSETS_DIR}")
  endif()
  add_dependencies(docs-${name} docs-assets)

  add_test(NAME "docs/${name}" COMMAND docs-${name} --headless --frames 3 WORKING_DIRECTORY "${folder}")
  set_tests_properties("docs/${name}" PROPERTIES LABELS docs TIMEOUT 120
                       ENVIRONMENT "SDL_VIDEODRIVER=offscreen;XDG_CACHE_HOME=${folder}/cache")
endfunction()

file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README*.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
foreach(page IN LISTS pages)
  # The page stays one string throughout: as a list it would be cut at every semicolon.
  file(READ "${page}" rest)
  string(LENGTH "${rest}" page_length)
  set(text "${rest}")
  set(programs_on_page 0)
  while(rest MATCHES "```cpp[^\n]*\n(.*)")
    set(rest "${CMAKE_MATCH_1}")
    string(FIND "${rest}" "```" end)
    string(SUBSTRING "${rest}" 0 ${end} code)
    if(code MATCHES "int main\\(")
      string(LENGTH "${rest}" rest_length)
      math(EXPR start "${page_length} - ${rest_length}")
      string(SUBSTRING "${text}" 0 ${start} before)
      string(REGEX REPLACE "[^\n]+" "" newlines "${before}")
      string(LENGTH "${newlines}." line)
      koro_add_doc_program("${page}" ${line} "${code}")
    endif()
  endwhile()
endforeach()
