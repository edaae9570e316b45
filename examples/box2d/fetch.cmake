# Sets `variable` to the folder of a crate of engines.toml, which Cargo fetches and does not build.
function(fetch_engine variable crate)
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/engines.toml" engines/Cargo.toml COPYONLY)
  execute_process(COMMAND cargo metadata --format-version 1
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/engines" OUTPUT_VARIABLE crates COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "\"manifest_path\":\"([^\"]*${crate}-[0-9.]+)[/\\]+Cargo.toml" found "${crates}")
  file(TO_CMAKE_PATH "${CMAKE_MATCH_1}" folder)
  set(${variable} "${folder}" PARENT_SCOPE)
endfunction()
