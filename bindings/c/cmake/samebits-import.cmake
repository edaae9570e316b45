# Makes CMake targets of the files that Cargo built, in the build tree or once they are installed.

include("${CMAKE_CURRENT_LIST_DIR}/samebits-override.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/samebits-platform.cmake")

# Sets static_file, shared_file, which is empty for wasm, and import_file, which is for Windows.
macro(samebits_file_names name)
  set(static_file libsamebits_${name}.a)
  set(import_file "")
  _samebits_is_wasm()
  if(is_wasm)
    set(shared_file "")
  elseif(MSVC)
    set(static_file samebits_${name}.lib)
    set(shared_file samebits_${name}.dll)
    set(import_file samebits_${name}.dll.lib)
  elseif(WIN32)
    set(shared_file samebits_${name}.dll)
    set(import_file libsamebits_${name}.dll.a)
  elseif(APPLE)
    set(shared_file libsamebits_${name}.dylib)
  else()
    set(shared_file libsamebits_${name}.so)
  endif()
endmacro()

# Sets system_libraries to what Rust's std needs beside a static library.
macro(samebits_system_libraries)
  _samebits_is_wasm()
  if(is_wasm)
    set(system_libraries "")
  elseif(WIN32)
    set(system_libraries kernel32 ntdll userenv ws2_32 dbghelp)
  elseif(APPLE OR ANDROID)
    set(system_libraries m ${CMAKE_DL_LIBS})
  else()
    set(system_libraries pthread m ${CMAKE_DL_LIBS})
  endif()
endmacro()

# Defines samebits::<name> and samebits::<name>_shared. A further argument may be GLOBAL.
function(samebits_import name library_folder dll_folder include_folders)
  if(TARGET samebits::${name})
    return()
  endif()
  samebits_file_names(${name})
  samebits_system_libraries()

  add_library(samebits::${name} STATIC IMPORTED ${ARGN})
  set_target_properties(samebits::${name} PROPERTIES
    IMPORTED_LOCATION "${library_folder}/${static_file}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_folders}"
    INTERFACE_LINK_LIBRARIES "${system_libraries}")
  if(name STREQUAL "override_c")
    _samebits_make_override_win(samebits::${name} "${library_folder}/${static_file}")
  else()
    _samebits_override_link_flags()
    set_property(TARGET samebits::${name} PROPERTY INTERFACE_LINK_OPTIONS ${drop_unused})
  endif()
  if(is_wasm)
    return()
  endif()

  add_library(samebits::${name}_shared SHARED IMPORTED ${ARGN})
  set_target_properties(samebits::${name}_shared PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${include_folders}")
  if(WIN32)
    set_target_properties(samebits::${name}_shared PROPERTIES
      IMPORTED_LOCATION "${dll_folder}/${shared_file}"
      IMPORTED_IMPLIB "${library_folder}/${import_file}")
  elseif(APPLE)
    set_target_properties(samebits::${name}_shared PROPERTIES
      IMPORTED_LOCATION "${library_folder}/${shared_file}"
      IMPORTED_SONAME "@rpath/${shared_file}")
  else()
    # Cargo gives it no soname, so linking it by its path would write that path into the game.
    set_target_properties(samebits::${name}_shared PROPERTIES
      IMPORTED_LOCATION "${library_folder}/${shared_file}"
      IMPORTED_NO_SONAME TRUE)
  endif()
  if(name STREQUAL "override_c")
    _samebits_make_override_win(samebits::${name}_shared "${library_folder}/${shared_file}")
  endif()
endfunction()
