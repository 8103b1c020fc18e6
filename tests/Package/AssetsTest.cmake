# koro_add_game keeps the Assets folder beside a game up to date. The library plays no part, so an empty one stands in.
include("${CMAKE_CURRENT_LIST_DIR}/Support.cmake")

file(WRITE "${WORK}/Game/Main.cpp" "int main() {}\n")
file(CONFIGURE OUTPUT "${WORK}/Game/CMakeLists.txt" @ONLY CONTENT [=[
cmake_minimum_required(VERSION 3.21)
project(game CXX)
add_library(koro::koro INTERFACE IMPORTED)
set_target_properties(koro::koro PROPERTIES KORO_ASSETS_DIR "@WORK@/Starter")
include("@KORO_SOURCE@/cmake/AddGame.cmake")
koro_add_game(usual Main.cpp)
koro_add_game(chosen SOURCES Main.cpp ASSETS "絵 [1]")
set_target_properties(chosen PROPERTIES RUNTIME_OUTPUT_DIRECTORY "chosen out")
]=])

function(expect_text path text)
  file(READ "${WORK}/${path}" output)
  expect(output STREQUAL text)
endfunction()

file(WRITE "${WORK}/Starter/dice.txt" "starter")
configure(Game)
run(FAILS "${CMAKE_COMMAND}" --build build --target chosen)
expect(output MATCHES "no asset folder")

# The folders given are the only ones copied. With none given, the starter assets are.
file(WRITE "${WORK}/Game/絵 [1]/a.txt" "a")
build()
expect_text("build/chosen out/Assets/a.txt" "a")
expect(NOT EXISTS "${WORK}/build/chosen out/Assets/dice.txt")
expect_text("build/Assets/dice.txt" "starter")

# Files are added under any name, and the game's own win over the starter's.
set(odd_name "床 and walls/[old] 100%3B; \${x} [.txt")
file(WRITE "${WORK}/Game/Assets/${odd_name}" "odd")
file(WRITE "${WORK}/Game/Assets/dice.txt" "mine")
file(WRITE "${WORK}/Game/Assets/level.txt" "1")
file(WRITE "${WORK}/older.txt" "0")
build()
expect_text("build/Assets/${odd_name}" "odd")
expect_text("build/Assets/dice.txt" "mine")

# Changes arrive whatever their date. Only what was copied is ever removed.
file(RENAME "${WORK}/older.txt" "${WORK}/Game/Assets/level.txt")
file(REMOVE "${WORK}/Game/Assets/dice.txt" "${WORK}/Game/Assets/${odd_name}")
file(WRITE "${WORK}/build/Assets/saved.txt" "saved")
build()
expect_text("build/Assets/level.txt" "0")
expect_text("build/Assets/dice.txt" "starter")
expect_text("build/Assets/saved.txt" "saved")
file(GLOB output "${WORK}/build/Assets/床 and walls/*")
expect(NOT output)

# A game that is built beside its own Assets folder loses nothing from it.
file(WRITE "${WORK}/Game/Assets/dice.txt" "mine")
configure(Game "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=${WORK}/Game")
build()
build()
expect_text("Game/Assets/dice.txt" "mine")
expect_text("Game/Assets/level.txt" "0")
