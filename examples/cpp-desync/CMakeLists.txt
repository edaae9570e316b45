cmake_minimum_required(VERSION 3.20)
project(desync_example LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
if(NOT MSVC)
  add_compile_options(-ffp-contract=off $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)
endif()

# An installed samebits if there is one, and otherwise this checkout's.
find_package(samebits 0.1 CONFIG QUIET)
if(NOT samebits_FOUND)
  add_subdirectory(../../bindings/c samebits)
endif()

foreach(program suite peers)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE samebits::c)
endforeach()
