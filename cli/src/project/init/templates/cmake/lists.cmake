# The programs that `samebits bless`, `verify` and `matrix` build and run. samebits.toml names them.
project(determinism LANGUAGES LANGUAGE)

add_executable(determinism_example EXAMPLE)
# target_link_libraries(determinism_example PRIVATE your_engine)

# GCC and Clang fuse a * b + c where the processor can, and GCC's vectoriser does so even when told
# not to. Each target that holds your simulation needs these flags too.
if(NOT MSVC)
  target_compile_options(determinism_example PRIVATE -ffp-contract=off)
  if(CMAKE_C_COMPILER_ID STREQUAL "GNU" OR CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(determinism_example PRIVATE -fno-tree-vectorize)
  endif()
endif()
if(CMAKE_CXX_COMPILER_LOADED)
  target_compile_features(determinism_example PRIVATE cxx_std_11)
else()
  target_compile_features(determinism_example PRIVATE c_std_99)
endif()
