# The programs that Koro is timed against. This is a project of its own, which bench/compare.py builds into
# build/peers, so that building Koro needs none of the engines in packages.txt.
cmake_minimum_required(VERSION 3.21)
project(koro_peers CXX)

set(CMAKE_CXX_STANDARD 17)  # Irrlicht 1.8's headers do not compile as C++20
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(../../cmake/Targets.cmake)

set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Sdl REQUIRED IMPORTED_TARGET sdl2 glew)
pkg_check_modules(Sfml REQUIRED IMPORTED_TARGET sfml-graphics)
pkg_check_modules(Osg REQUIRED IMPORTED_TARGET openscenegraph-osgViewer openscenegraph-osgAnimation)
pkg_check_modules(Ogre REQUIRED IMPORTED_TARGET OGRE)
pkg_get_variable(ogre_plugin_dir OGRE plugindir)
find_library(IRRLICHT_LIBRARY Irrlicht REQUIRED)

function(add_peer name source library)
  add_executable(${name} ${source})
  target_include_directories(${name} PRIVATE . ..)
  target_link_libraries(${name} PRIVATE ${library} OpenGL::GL)
  koro_enable_warnings(${name})
endfunction()

add_peer(classic Classic.cpp PkgConfig::Sdl)
add_peer(floor Floor/Main.cpp PkgConfig::Sdl)
add_peer(irrlicht Irrlicht.cpp ${IRRLICHT_LIBRARY})
add_peer(ogre Ogre.cpp PkgConfig::Ogre)
add_peer(ogre-batch Ogre.cpp PkgConfig::Ogre)
add_peer(osg Osg.cpp PkgConfig::Osg)
add_peer(sfml Sfml.cpp PkgConfig::Sfml)
add_peer(irrlicht-crowd IrrlichtCrowd.cpp ${IRRLICHT_LIBRARY})
add_peer(osg-crowd OsgCrowd.cpp PkgConfig::Osg)
add_peer(osg-gpu-crowd OsgCrowd.cpp PkgConfig::Osg)

target_compile_definitions(ogre PRIVATE PEER_BATCH=false OGRE_PLUGIN_DIR="${ogre_plugin_dir}")
target_compile_definitions(ogre-batch PRIVATE PEER_BATCH=true OGRE_PLUGIN_DIR="${ogre_plugin_dir}")
target_compile_definitions(osg-crowd PRIVATE PEER_GPU=false)
target_compile_definitions(osg-gpu-crowd PRIVATE PEER_GPU=true)
set_target_properties(ogre-batch osg-crowd PROPERTIES EXPORT_COMPILE_COMMANDS OFF)  # the lint reads each source once
