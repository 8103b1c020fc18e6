# The libraries that a game links through koro::koro. The installed package reads this file too.
set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)
find_package(GLEW REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)
find_package(assimp REQUIRED)
find_package(fmt REQUIRED)
find_package(meshoptimizer REQUIRED)
