# Shared by the package tests. Each runs in an empty folder, WORK, whose name holds a space and Japanese.
cmake_minimum_required(VERSION 3.21)

file(REMOVE_RECURSE "${WORK}")
file(MAKE_DIRECTORY "${WORK}")
set(ENV{XDG_CACHE_HOME} "${WORK}/cache")
foreach(variable CMAKE_BUILD_TYPE CXXFLAGS DESTDIR)
  unset(ENV{${variable}})
endforeach()
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)

# run([FAILS] command...) sets `output` to all that the command printed.
function(run)
  cmake_parse_arguments(PARSE_ARGV 0 run FAILS "" "")
  execute_process(COMMAND ${run_UNPARSED_ARGUMENTS} WORKING_DIRECTORY "${WORK}" RESULT_VARIABLE status
                  OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if((run_FAILS AND status EQUAL 0) OR (NOT run_FAILS AND NOT status EQUAL 0))
    message(FATAL_ERROR "${ARGN}\nended with ${status}:\n${output}")
  endif()
  set(output "${output}" PARENT_SCOPE)
endfunction()

# expect(condition...) takes what if() takes.
function(expect)
  cmake_parse_arguments(PARSE_ARGV 0 expect "" "" "")
  if(NOT (${expect_UNPARSED_ARGUMENTS}))
    list(JOIN ARGN " " condition)
    message(FATAL_ERROR "Expected: ${condition}\nThe last command printed:\n${output}")
  endif()
endfunction()

# Configures a project into WORK/build with the tools and library paths that Koro was built with.
function(configure source)
  set(tools CMAKE_CXX_COMPILER CMAKE_CXX_COMPILER_LAUNCHER CMAKE_MAKE_PROGRAM CMAKE_PREFIX_PATH CMAKE_TOOLCHAIN_FILE)
  load_cache("${KORO_BUILD}" READ_WITH_PREFIX koro_ CMAKE_GENERATOR ${tools})
  foreach(tool IN LISTS tools)
    if(koro_${tool})
      file(APPEND "${WORK}/Tools.cmake" "set(${tool} [==[${koro_${tool}}]==] CACHE STRING \"\")\n")
    endif()
  endforeach()
  run("${CMAKE_COMMAND}" -S "${source}" -B build -G "${koro_CMAKE_GENERATOR}" -C "${WORK}/Tools.cmake" ${ARGN})
endfunction()

function(build)
  run("${CMAKE_COMMAND}" --build build --parallel ${cores})
endfunction()

# pack(generator flag...) has CPack pack the Koro that is built already, and sets `archive` to the file.
function(pack generator)
  run("${CMAKE_CPACK_COMMAND}" --config "${KORO_BUILD}/CPackConfig.cmake" -G ${generator} -C "${CONFIG}"
      -B "${WORK}/packed" ${ARGN})
  file(GLOB archive "${WORK}/packed/koro*")
  set(archive "${archive}" PARENT_SCOPE)
endfunction()

# Builds the project in Game/ and has both its programs draw.
function(build_and_play)
  build()
  foreach(program out/hello plain-out/plain)
    run("${WORK}/build/${program}" --headless --frames 2 --screenshot "${WORK}/build/${program}.png")
    expect(EXISTS "${WORK}/build/${program}.png")
  endforeach()
endfunction()

# The tests' own libraries cannot be found, as on a user's machine.
set(user_options -DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON -DCMAKE_DISABLE_FIND_PACKAGE_glm=ON)
