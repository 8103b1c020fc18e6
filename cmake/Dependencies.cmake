# The libraries that a game links through koro::koro. The installed package reads this file too.
set(OpenGL_GL_PREFERENCE LEGACY)  # libGL, which every desktop has. Many lack libOpenGL.
find_package(OpenGL REQUIRED)
find_package(GLEW REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(assimp REQUIRED)
find_package(fmt REQUIRED)
find_package(meshoptimizer REQUIRED)

# Checked here because meshoptimizer's package takes a requested version to mean that one exactly.
if(meshoptimizer_VERSION VERSION_LESS 0.18)
  message(FATAL_ERROR "Koro needs meshoptimizer 0.18 or later and found ${meshoptimizer_VERSION}. "
                      "Debian has it from version 12 on, and Ubuntu from 24.04 on.")
endif()

# CMake's module for Bullet gives variables and no target.
if(NOT TARGET koro::bullet)
  find_package(Bullet MODULE REQUIRED)
  add_library(koro::bullet INTERFACE IMPORTED GLOBAL)
  target_include_directories(koro::bullet INTERFACE ${BULLET_INCLUDE_DIRS})
  target_link_libraries(koro::bullet INTERFACE ${BULLET_DYNAMICS_LIBRARY} ${BULLET_COLLISION_LIBRARY}
                                               ${BULLET_MATH_LIBRARY})
endif()

# cgif has no CMake package of its own.
if(NOT TARGET koro::cgif)
  find_path(KORO_CGIF_INCLUDE_DIR cgif.h REQUIRED)
  find_library(KORO_CGIF_LIBRARY cgif REQUIRED)
  add_library(koro::cgif UNKNOWN IMPORTED)
  set_target_properties(koro::cgif PROPERTIES IMPORTED_LOCATION "${KORO_CGIF_LIBRARY}"
                                              INTERFACE_INCLUDE_DIRECTORIES "${KORO_CGIF_INCLUDE_DIR}")
endif()

# Nor has libunibreak, and HarfBuzz's differs from system to system. Only a game with text links these.
find_package(Freetype REQUIRED)
if(NOT TARGET koro::harfbuzz)
  find_path(KORO_HARFBUZZ_INCLUDE_DIR hb-ft.h PATH_SUFFIXES harfbuzz REQUIRED)
  find_library(KORO_HARFBUZZ_LIBRARY harfbuzz REQUIRED)
  add_library(koro::harfbuzz UNKNOWN IMPORTED)
  set_target_properties(koro::harfbuzz PROPERTIES IMPORTED_LOCATION "${KORO_HARFBUZZ_LIBRARY}"
                                                  INTERFACE_INCLUDE_DIRECTORIES "${KORO_HARFBUZZ_INCLUDE_DIR}")
  find_path(KORO_UNIBREAK_INCLUDE_DIR linebreak.h REQUIRED)
  find_library(KORO_UNIBREAK_LIBRARY unibreak REQUIRED)
  add_library(koro::unibreak UNKNOWN IMPORTED)
  set_target_properties(koro::unibreak PROPERTIES IMPORTED_LOCATION "${KORO_UNIBREAK_LIBRARY}"
                                                  INTERFACE_INCLUDE_DIRECTORIES "${KORO_UNIBREAK_INCLUDE_DIR}")
endif()

# Nor have OpenAL Soft and libsndfile, on every system.
if(NOT TARGET koro::openal)
  find_path(KORO_OPENAL_INCLUDE_DIR AL/alext.h REQUIRED)
  find_library(KORO_OPENAL_LIBRARY NAMES openal OpenAL32 REQUIRED)
  find_path(KORO_SNDFILE_INCLUDE_DIR sndfile.h REQUIRED)
  find_library(KORO_SNDFILE_LIBRARY sndfile REQUIRED)
  add_library(koro::openal UNKNOWN IMPORTED)
  set_target_properties(koro::openal PROPERTIES IMPORTED_LOCATION "${KORO_OPENAL_LIBRARY}"
                                                INTERFACE_INCLUDE_DIRECTORIES "${KORO_OPENAL_INCLUDE_DIR}")
  add_library(koro::sndfile UNKNOWN IMPORTED)
  set_target_properties(koro::sndfile PROPERTIES IMPORTED_LOCATION "${KORO_SNDFILE_LIBRARY}"
                                                 INTERFACE_INCLUDE_DIRECTORIES "${KORO_SNDFILE_INCLUDE_DIR}")
endif()

# Nor has Debian's Dear ImGui. It is a static library that leaves stb's font code to libstb; taking that statically too
# gives a game no more files to ship.
if(KORO_INSPECTOR AND NOT TARGET koro::imgui)
  find_path(KORO_IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui)
  find_library(KORO_IMGUI_LIBRARY imgui)
  if(NOT KORO_IMGUI_INCLUDE_DIR OR NOT KORO_IMGUI_LIBRARY)
    message(FATAL_ERROR "Koro's inspector needs Dear ImGui 1.86 or later (libimgui-dev on Debian and Ubuntu). "
                        "Install it, or build Koro with -DKORO_INSPECTOR=OFF.")
  endif()
  add_library(koro::imgui UNKNOWN IMPORTED GLOBAL)
  set_target_properties(koro::imgui PROPERTIES IMPORTED_LOCATION "${KORO_IMGUI_LIBRARY}"
                                               INTERFACE_INCLUDE_DIRECTORIES "${KORO_IMGUI_INCLUDE_DIR}")
  find_library(KORO_STB_LIBRARY NAMES libstb.a stb)
  if(KORO_STB_LIBRARY)
    set_target_properties(koro::imgui PROPERTIES INTERFACE_LINK_LIBRARIES "${KORO_STB_LIBRARY}")
  endif()
endif()
