# program.c, linked as a user of the installed libraries would link it.
cmake_minimum_required(VERSION 3.20)
project(override_check C)
find_package(samebits REQUIRED)

foreach(library override_c override_c_shared)
  add_executable(${library} program.c calls.c)
  target_compile_definitions(${library} PRIVATE LINKED)
  target_link_libraries(${library} PRIVATE samebits::${library} m ${CMAKE_DL_LIBS})
endforeach()
