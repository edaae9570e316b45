# Builds the libraries with Cargo. Use it with add_subdirectory, or install it for find_package
# and pkg-config. docs/reference/c.md is the manual.
cmake_minimum_required(VERSION 3.20)

get_filename_component(samebits_root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
file(STRINGS "${samebits_root}/Cargo.toml" samebits_version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" samebits_version "${samebits_version}")
project(samebits VERSION ${samebits_version} LANGUAGES C)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
include(cmake/samebits-import.cmake)

find_program(SAMEBITS_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT SAMEBITS_CARGO)
  message(FATAL_ERROR "samebits is built with Cargo, which was not found. Install Rust, or set "
    "SAMEBITS_CARGO to the path of cargo, or use a release archive, which needs no Rust.")
endif()
set(SAMEBITS_RUST_TARGET "" CACHE STRING "Rust's target triple, if it is not the host's")
set(SAMEBITS_CARGO_PROFILE release CACHE STRING "Cargo's profile, whatever CMake's build type is")
set(SAMEBITS_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")

set(cargo_options --profile ${SAMEBITS_CARGO_PROFILE} --target-dir "${SAMEBITS_CARGO_TARGET_DIR}")
set(built "${SAMEBITS_CARGO_TARGET_DIR}")
if(SAMEBITS_RUST_TARGET)
  list(APPEND cargo_options --target ${SAMEBITS_RUST_TARGET})
  string(APPEND built "/${SAMEBITS_RUST_TARGET}")
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "To cross-compile samebits, set SAMEBITS_RUST_TARGET to Rust's target triple")
endif()
if(SAMEBITS_CARGO_PROFILE STREQUAL "dev")
  string(APPEND built "/debug")
else()
  string(APPEND built "/${SAMEBITS_CARGO_PROFILE}")
endif()

# The installed files find each other by relative paths, so the prefix can be moved.
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/samebits")
file(RELATIVE_PATH lib_to_bin "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_BINDIR}")
file(RELATIVE_PATH lib_to_include "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")

set(samebits_names "")

# Builds the Cargo package samebits-<name>, whose library is samebits_<name>, and gives it the
# targets samebits::<name> and samebits::<name>_shared and the file samebits-<name>.pc.
# In the package and the file, `_` becomes `-`. Further arguments are its headers.
function(samebits_add_library name description)
  string(REPLACE "_" "-" package samebits-${name})
  samebits_file_names(${name})
  set(products ${static_file} ${shared_file} ${import_file})
  list(TRANSFORM products PREPEND "${built}/")
  # It always runs: Cargo knows best what is out of date.
  add_custom_target(samebits_build_${name} ALL
    COMMAND "${SAMEBITS_CARGO}" build --package ${package} ${cargo_options}
    BYPRODUCTS ${products} WORKING_DIRECTORY "${samebits_root}" USES_TERMINAL VERBATIM)

  set(include_folders "")
  foreach(header IN LISTS ARGN)
    get_filename_component(folder "${header}" DIRECTORY)
    list(APPEND include_folders "${folder}")
  endforeach()
  samebits_import(${name} "${built}" "${built}" "${include_folders}" GLOBAL)
  add_dependencies(samebits::${name} samebits_build_${name})
  if(shared_file)
    add_dependencies(samebits::${name}_shared samebits_build_${name})
  endif()

  install(FILES ${ARGN} TYPE INCLUDE)
  install(FILES "${built}/${static_file}" TYPE LIB)
  if(WIN32)
    install(FILES "${built}/${import_file}" TYPE LIB)
    install(PROGRAMS "${built}/${shared_file}" TYPE BIN)
  elseif(shared_file)
    install(PROGRAMS "${built}/${shared_file}" TYPE LIB)
  endif()

  samebits_system_libraries()
  list(TRANSFORM system_libraries PREPEND "-l")
  list(JOIN system_libraries " " system_flags)
  set(compile_flags "")
  set(link_flags -lsamebits_${name})
  _samebits_override_link_flags()
  if(name STREQUAL "c")
    string(APPEND system_flags " ${drop_unused}")
  elseif(NOT MSVC)
    _samebits_no_folding()
    list(APPEND no_folding ${rename})
    list(JOIN no_folding " " compile_flags)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
      set(link_flags "-Wl,--push-state,--no-as-needed ${link_flags} -Wl,--pop-state")
    endif()
    set(link_flags "${take_override} ${link_flags} ${drop_unused} ${redirect}")
  endif()
  configure_file("${PROJECT_SOURCE_DIR}/cmake/samebits.pc.in" ${package}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${package}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
  set(samebits_names ${samebits_names} ${name} PARENT_SCOPE)
endfunction()

set(headers "${PROJECT_SOURCE_DIR}/include/samebits.h" "${PROJECT_SOURCE_DIR}/include/samebits.hpp"
  "${samebits_root}/harness/include/samebits_probes.h" "${samebits_root}/harness/include/samebits_suite.h")
samebits_add_library(c "Math that gives the same bits on every platform" ${headers})

option(SAMEBITS_OVERRIDE "Also build the library that replaces libm's functions" OFF)
if(SAMEBITS_OVERRIDE)
  samebits_add_library(override_c "samebits, also under libm's names" ${headers}
    "${samebits_root}/bindings/override/c/include/samebits_override.h")
endif()

configure_file(cmake/samebits-config.cmake.in samebits-config.cmake @ONLY)
# C symbols are never removed, so any later version will do.
write_basic_package_version_file(samebits-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
_samebits_platform(samebits_platform)
configure_file(cmake/samebits-config-version.cmake.in samebits-config-version.cmake @ONLY)
install(FILES cmake/samebits-import.cmake cmake/samebits-override.cmake cmake/samebits-platform.cmake
  "${PROJECT_BINARY_DIR}/samebits-version.cmake"
  "${PROJECT_BINARY_DIR}/samebits-config.cmake"
  "${PROJECT_BINARY_DIR}/samebits-config-version.cmake" DESTINATION "${package_folder}")
