# The target koro::koro, which is the core, the Game and every module that is switched on.

# What all who include Koro's headers are compiled with.
add_library(koro-headers INTERFACE)
set_target_properties(koro-headers PROPERTIES EXPORT_NAME headers)
target_compile_features(koro-headers INTERFACE cxx_std_20)
# No fused multiply-add, so that a seed gives the same game on every processor.
target_compile_options(koro-headers INTERFACE $<$<CXX_COMPILER_ID:MSVC>:/utf-8> $<${koro_is_gnu_like}:-ffp-contract=off>)
# A game needs only the shared libraries of the features that it uses. Debian's GCC does this unasked; Clang does not.
target_link_options(koro-headers INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
# A Windows program needs no DLL of its compiler's, and gets the stack that it would have elsewhere.
if(MINGW)
  target_compile_options(koro-headers INTERFACE -Wa,-mbig-obj)
  target_link_options(koro-headers INTERFACE -static LINKER:--stack,8388608)
elseif(MSVC)
  target_compile_options(koro-headers INTERFACE /bigobj /wd5030)  # which warns of hints for other compilers
  target_link_options(koro-headers INTERFACE /STACK:8388608)
endif()
set(koro_include_dir "${PROJECT_BINARY_DIR}/include")
target_include_directories(koro-headers INTERFACE "$<BUILD_INTERFACE:${koro_include_dir}>")
if(NOT PROJECT_IS_TOP_LEVEL)
  target_include_directories(koro-headers SYSTEM INTERFACE "$<BUILD_INTERFACE:${koro_include_dir}>")
endif()

koro_add_precompiled_headers(koro-precompiled)
koro_compile_as_part(koro-precompiled)

koro_list_sources(core_sources Commons Actors Components)
koro_list_sources(import_sources Commons/Import)
list(REMOVE_ITEM core_sources ${import_sources})
koro_add_part(core ${core_sources})
koro_embed_shaders(koro-core "${PROJECT_SOURCE_DIR}/Shaders")
koro_use_library(koro-core opengl glew sdl2 threads meshoptimizer cli11 stb webp xxhash utfcpp)
target_link_libraries(koro-core PRIVATE ${CMAKE_DL_LIBS})
include("${CMAKE_CURRENT_LIST_DIR}/Fonts.cmake")
# Unoptimised, stb takes seconds over one large texture, and nobody steps through it.
set_source_files_properties(Commons/Assets/Detail/Codec/ImageCodec.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS "$<$<AND:$<CONFIG:Debug>,${koro_is_gnu_like}>:-O2>")

include(CMakeDependentOption)
cmake_dependent_option(KORO_WITH_IMPORT "Reading model files. Only a packaged game can do without" ON "NOT KORO_PACKAGING" OFF)
if(KORO_WITH_IMPORT)
  koro_add_part(import ${import_sources})
  koro_use_library(koro-import assimp draco fastfloat meshoptimizer zlib json)
  target_link_libraries(koro-import PUBLIC koro-core)
  # The core calls one function of it, LoadModelFromDisk, which a shipped game defines for itself in tools/ship.
  target_link_libraries(koro-core PRIVATE koro-import)
endif()

include(Modules/Modules.cmake)
set_target_properties(koro-core PROPERTIES LINK_INTERFACE_MULTIPLICITY 3)

# Whether every module is on, but perhaps the inspector. The examples, the command and the benchmarks use them freely.
set(koro_is_whole ON)
get_property(modules GLOBAL PROPERTY KORO_MODULES)
foreach(module IN LISTS modules)
  get_property(missing GLOBAL PROPERTY KORO_MISSING_${module})
  if(missing AND NOT module STREQUAL "Inspector")
    set(koro_is_whole OFF)
  endif()
endforeach()

# Full optimisation takes longer than it would ever save in what runs once, or only in a tool.
function(koro_optimise_less level)
  foreach(part IN LISTS ARGN)
    if(TARGET ${part})
      target_compile_options(${part} PRIVATE "$<$<AND:$<CONFIG:Release>,${koro_is_gnu_like}>:${level}>")
      # GCC can crash on headers that were precompiled at another level.
      set_target_properties(${part} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
endfunction()
if(EMSCRIPTEN)
  # A page downloads all its code, so what runs seldom is made as small as it can be.
  foreach(part doctor gif inspector replay saves)
    if(TARGET koro-${part})
      target_compile_options(koro-${part} PRIVATE -Oz)
    endif()
  endforeach()
  get_target_property(sources koro-core SOURCES)
  list(FILTER sources INCLUDE REGEX "/Commons/(Assets|Gl|Input|Platform)/")
  list(FILTER sources EXCLUDE REGEX "/Commons/Assets/Detail/(Codec|MeshBuilder)/")
  foreach(source IN LISTS sources)
    get_source_file_property(unit "${source}" UNITY_GROUP)
    set_source_files_properties("${PROJECT_BINARY_DIR}/CMakeFiles/koro-core.dir/Unity/unity_${unit}_cxx.cxx" PROPERTIES
                                COMPILE_OPTIONS -Oz)
  endforeach()
elseif(koro_is_for_development AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "-O0")
  koro_optimise_less(-O1 koro-doctor koro-inspector koro-replay)
  koro_optimise_less(-O2 koro-dice koro-import)
endif()

koro_add_part(game Game.cpp Modules/Detail/Attachments.cpp)
koro_use_library(koro-game glew)
target_link_libraries(koro-game PUBLIC koro-core)
foreach(module IN LISTS koro_attached_modules)
  string(TOLOWER "koro-${module}" part)
  if(TARGET ${part})
    target_link_libraries(koro-game PUBLIC ${part})
    target_link_libraries(${part} PRIVATE koro-game)
  endif()
endforeach()

add_library(koro INTERFACE)
add_library(koro::koro ALIAS koro)
get_property(koro_parts GLOBAL PROPERTY KORO_PARTS)
target_link_libraries(koro INTERFACE ${koro_parts})
if(TARGET koro-inspector AND (KORO_INSPECTOR OR NOT KORO_PACKAGING))
  target_compile_definitions(koro-headers INTERFACE KORO_INSPECTOR=1)
else()
  target_compile_definitions(koro-headers INTERFACE KORO_INSPECTOR=0)
endif()

# Cached, so that a project which fetches Koro sees it too.
set(koro_ASSETS_DIR "${PROJECT_SOURCE_DIR}/Assets" CACHE INTERNAL "Koro's starter assets")
set_target_properties(koro PROPERTIES KORO_ASSETS_DIR "${koro_ASSETS_DIR}")

include("${CMAKE_CURRENT_LIST_DIR}/Headers.cmake")

# The model cache's version is a hash of the code that fills it, so nobody has to remember to raise a number.
file(GLOB_RECURSE importer_sources Commons/Assets/* Commons/Import/* Commons/Math/*)
list(FILTER importer_sources INCLUDE REGEX "\\.(h|cpp)$")
set(importer_version "")
foreach(source IN LISTS importer_sources)
  file(SHA1 "${source}" hash)
  string(SHA1 importer_version "${importer_version}${hash}")
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${importer_sources})
file(CONFIGURE OUTPUT "${koro_include_dir}/koro/Commons/Assets/Detail/Cache/ImporterVersion.h"
     CONTENT "#pragma once\ninline constexpr const char* kImporterVersion = \"@importer_version@\";\n" @ONLY)

# For the lint, which reads the sources without building them.
get_property(tables GLOBAL PROPERTY KORO_SHADER_TABLES)
add_custom_target(koro-shader-tables DEPENDS ${tables})

# A page's Koro is compiled for size, but for the loops that visit every mesh in every frame. Clang inlines only one level
# into a KORO_HOT_LOOP, so the threshold does the rest.
if(EMSCRIPTEN)
  set_source_files_properties(Commons/Render/MeshCuller.cpp Commons/Render/MovingBlock.cpp PROPERTIES
                              SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                              COMPILE_OPTIONS "-O3;-mllvm;-inline-threshold=2000")
endif()
