# Never built. CMake works out the options that koro::koro would pass on to Visual C++.
set(CMAKE_CXX_COMPILER_ID MSVC)
file(CONFIGURE OUTPUT Empty.cpp CONTENT "")
add_library(as-msvc OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/Empty.cpp")
target_link_libraries(as-msvc PRIVATE koro::koro)
