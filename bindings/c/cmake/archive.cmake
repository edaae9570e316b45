# The top of a release archive, for FetchContent and add_subdirectory. It builds nothing, and gives
# the targets that find_package(samebits) gives.
cmake_minimum_required(VERSION 3.20)
project(samebits LANGUAGES NONE)

set(package "${CMAKE_CURRENT_LIST_DIR}/lib/cmake/samebits")
include("${package}/samebits-config-version.cmake")
if(PACKAGE_VERSION_UNSUITABLE)
  message(FATAL_ERROR "This archive holds samebits ${PACKAGE_VERSION}. Take the one for your target.")
endif()
set(_samebits_scope GLOBAL)
include("${package}/samebits-config.cmake")
