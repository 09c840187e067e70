# Targets: TOPIC-NAME, TOPIC and `solutions`; `executor`; `matcher`; `tests`, for all that ctest
# runs and executor_sanitized.
cmake_minimum_required(VERSION 3.20)

# As a judge builds: optimised, with assertions on.
set(CMAKE_CXX_FLAGS_RELEASE -O2 CACHE STRING "Flags of the Release build type")
project(Roundtable LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(ROUNDTABLE_REQUIRE_TESTS "Fail if GoogleTest or the sanitizers are missing" OFF)
set(GOOGLETEST_SOURCE "" CACHE PATH "GoogleTest's source, where it is not installed")

add_library(strict INTERFACE)
target_compile_options(strict INTERFACE -Wall -Wextra -Werror)

# For the solutions that include bits/stdc++.h, which is most of their build time.
file(GENERATE OUTPUT precompiled.cpp CONTENT "")
add_library(precompiled OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(precompiled PRIVATE strict)
target_precompile_headers(precompiled PRIVATE <bits/stdc++.h>)

# BUILD/solutions/TOPIC-NAME for each problem. No include path: a solution stands alone.
add_custom_target(solutions)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} problems/*/*/solution.cpp)
foreach(source IN LISTS sources)
  string(REGEX MATCH "^problems/(.+)/(.+)/" _ ${source})
  set(topic ${CMAKE_MATCH_1})
  set(target ${topic}-${CMAKE_MATCH_2})
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE strict)
  file(STRINGS ${source} includes_everything REGEX "^#include <bits/stdc\\+\\+\\.h>")
  if(includes_everything)
    target_precompile_headers(${target} REUSE_FROM precompiled)
  endif()
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY solutions)
  if(NOT TARGET ${topic})
    add_custom_target(${topic})
    add_dependencies(solutions ${topic})
  endif()
  add_dependencies(${topic} ${target})
endforeach()

include(cmake/Testing.cmake)
if(TARGET tests)
  include(cmake/Library.cmake)
  add_test_program(toolkit_tests testdata/toolkit/tests LABEL toolkit)
  target_include_directories(toolkit_tests PRIVATE testdata/toolkit)
  set_target_properties(toolkit_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()

add_subdirectory(runner/native)
