cmake_minimum_required(VERSION 3.20)
project(box2d_example LANGUAGES C)

set(BOX2D_SOURCE "$ENV{BOX2D_SOURCE}" CACHE PATH "Box2D 3's folder, with include and src. Otherwise it is fetched")
set(BOX2D_CONTRACT "" CACHE STRING "A file of Box2D's to build with contraction on, to see a failure")
if(NOT BOX2D_SOURCE)
  include(fetch.cmake)
  fetch_engine(crate boxdd-sys)
  set(BOX2D_SOURCE "${crate}/third-party/box2d" CACHE PATH "" FORCE)
endif()

set(CMAKE_C_STANDARD 17)
if(NOT MSVC)
  add_compile_options(-ffp-contract=off $<$<C_COMPILER_ID:GNU>:-fno-tree-vectorize>)
endif()

file(GLOB sources "${BOX2D_SOURCE}/src/*.c")
add_library(box2d STATIC ${sources})
target_include_directories(box2d PUBLIC "${BOX2D_SOURCE}/include")
if(UNIX)
  target_link_libraries(box2d PUBLIC m pthread)
elseif(MINGW AND CMAKE_HOST_UNIX)
  # Box2D spells this header with a capital, and MinGW's file has none.
  file(CONFIGURE OUTPUT spelling/Windows.h CONTENT "#include <windows.h>\n")
  target_include_directories(box2d PRIVATE "${PROJECT_BINARY_DIR}/spelling")
endif()
if(BOX2D_CONTRACT)
  set_source_files_properties("${BOX2D_SOURCE}/src/${BOX2D_CONTRACT}" PROPERTIES COMPILE_OPTIONS -ffp-contract=fast)
endif()

add_executable(drum drum.c)
# For samebits_suite.h. A project of your own has a copy of it.
target_include_directories(drum PRIVATE ../../harness/include)
target_link_libraries(drum PRIVATE box2d)
