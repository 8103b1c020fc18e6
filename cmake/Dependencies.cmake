# The libraries that a game links through koro::koro. The installed package reads this file too.
set(OpenGL_GL_PREFERENCE GLVND)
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

# cgif has no CMake package of its own.
if(NOT TARGET koro::cgif)
  find_path(KORO_CGIF_INCLUDE_DIR cgif.h REQUIRED)
  find_library(KORO_CGIF_LIBRARY cgif REQUIRED)
  add_library(koro::cgif UNKNOWN IMPORTED)
  set_target_properties(koro::cgif PROPERTIES IMPORTED_LOCATION "${KORO_CGIF_LIBRARY}"
                                              INTERFACE_INCLUDE_DIRECTORIES "${KORO_CGIF_INCLUDE_DIR}")
endif()
