cmake_minimum_required(VERSION 3.20)
project(samebits_example LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
# GCC and Clang fuse a * b + c where the processor can, which changes the result. GCC's vectoriser
# does so even with contraction off.
if(NOT MSVC)
  add_compile_options(-ffp-contract=off $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)
endif()

# An installed samebits if there is one, and otherwise this checkout's.
find_package(samebits 0.1 CONFIG QUIET)
if(NOT samebits_FOUND)
  add_subdirectory(../../bindings/c samebits)
endif()

add_library(game_code OBJECT game.cpp)
target_include_directories(game_code PRIVATE $<TARGET_PROPERTY:samebits::c,INTERFACE_INCLUDE_DIRECTORIES>)

add_executable(game)
target_link_libraries(game PRIVATE game_code samebits::c)

add_executable(game_shared)
target_link_libraries(game_shared PRIVATE game_code samebits::c_shared)
