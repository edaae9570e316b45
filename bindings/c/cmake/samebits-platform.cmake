# Tells whether installed libraries are for the platform that a project builds for. A matrix can
# then be given the archives of all its targets at once, and each cell finds its own.

# find_package reads this under the project's own policies, which may be old.
cmake_policy(VERSION 3.17...3.20)

# Sets is_wasm. Toolchain files name that system in several ways.
macro(_samebits_is_wasm)
  string(REGEX MATCH "WASI|Emscripten|wasm" is_wasm
    "${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR} ${CMAKE_C_COMPILER_TARGET} ${SAMEBITS_RUST_TARGET}")
endmacro()

# Sets `result` to the system, the family of processors and the size of a pointer. What CMake
# cannot tell is `any`.
function(_samebits_platform result)
  _samebits_is_wasm()
  if(is_wasm)
    set(${result} wasm any any PARENT_SCOPE)
    return()
  elseif(MSVC)
    set(system MSVC)
  elseif(MINGW)
    set(system MinGW)
  elseif(APPLE)
    set(system Apple)
  elseif(CMAKE_SYSTEM_NAME MATCHES "^(Linux|Android)$")
    set(system ${CMAKE_SYSTEM_NAME})
  else()
    set(system any)
  endif()

  # From the surest source to the least sure.
  set(names ${CMAKE_C_COMPILER_ARCHITECTURE_ID} ${CMAKE_CXX_COMPILER_ARCHITECTURE_ID}
    ${CMAKE_C_COMPILER_TARGET} ${CMAKE_CXX_COMPILER_TARGET} ${SAMEBITS_RUST_TARGET}
    ${CMAKE_LIBRARY_ARCHITECTURE} ${CMAKE_SYSTEM_PROCESSOR})
  if(APPLE)
    list(PREPEND names ${CMAKE_OSX_ARCHITECTURES})
  endif()
  string(TOLOWER "${names}" names)
  if(APPLE AND "${CMAKE_OSX_ARCHITECTURES}" MATCHES ";")
    # The user may have joined two archives' libraries with lipo.
    set(family any)
  elseif(names MATCHES "^(x86|x64|amd64|i.86)")
    set(family x86)
  elseif(names MATCHES "^(arm|aarch64)")
    set(family arm)
  elseif(names MATCHES "^(riscv|s390)")
    set(family ${CMAKE_MATCH_1})
  else()
    set(family any)
  endif()

  set(width any)
  if(CMAKE_SIZEOF_VOID_P)
    math(EXPR width "8 * ${CMAKE_SIZEOF_VOID_P}")
    string(APPEND width "-bit")
  endif()
  set(${result} ${system} ${family} ${width} PARENT_SCOPE)
endfunction()

# For the version file, with the platform that the libraries were built for.
function(_samebits_refuse_other_platforms)
  _samebits_platform(wanted)
  set(built ${ARGN})
  foreach(part IN ZIP_LISTS built wanted)
    if(NOT part_0 STREQUAL part_1 AND NOT part_0 STREQUAL "any" AND NOT part_1 STREQUAL "any")
      set(description "for ${built}, not ${wanted}")
      string(REGEX REPLACE ";any" "" description "${description}")
      string(REPLACE ";" " " description "${description}")
      set(PACKAGE_VERSION "${PACKAGE_VERSION} (${description})" PARENT_SCOPE)
      set(PACKAGE_VERSION_UNSUITABLE TRUE PARENT_SCOPE)
    endif()
  endforeach()
endfunction()
