cmake_minimum_required(VERSION 3.16)
project(game C CXX)

add_library(physics physics.cpp)
target_compile_options(physics PRIVATE -mfma -ffp-contract=off -Wall -Werror)
target_compile_definitions(physics PRIVATE "TITLE=\"a game's $(touch) name\"")
target_precompile_headers(physics PRIVATE <vector>)

add_library(render render.cpp)
target_compile_options(render PRIVATE -ffast-math -save-temps=obj --coverage)

add_library(audio audio.c)
target_compile_options(audio PRIVATE -mfma "-fprofile-generate=${CMAKE_BINARY_DIR}/profile")
target_include_directories(audio PRIVATE .)
