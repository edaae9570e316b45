# Makes CMake targets of the files that Cargo built, in the build tree or once they are installed.

# Sets static_file, shared_file and import_file, which is empty outside Windows.
macro(samebits_file_names name)
  set(static_file libsamebits_${name}.a)
  set(import_file "")
  if(MSVC)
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
  if(WIN32)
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

  add_library(samebits::${name}_shared SHARED IMPORTED ${ARGN})
  set_target_properties(samebits::${name}_shared PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${include_folders}")
  if(WIN32)
    set_target_properties(samebits::${name}_shared PROPERTIES
      IMPORTED_LOCATION "${dll_folder}/${shared_file}"
      IMPORTED_IMPLIB "${library_folder}/${import_file}")
  else()
    # Cargo gives it no soname, so linking it by its path would write that path into the game.
    set_target_properties(samebits::${name}_shared PROPERTIES
      IMPORTED_LOCATION "${library_folder}/${shared_file}"
      IMPORTED_NO_SONAME TRUE)
  endif()
endfunction()
