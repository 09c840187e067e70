# Where GoogleTest is found, defines the targets `tests` and `sanitized`, and add_test_program.

if(GOOGLETEST_SOURCE)
  set(BUILD_GMOCK OFF CACHE BOOL "")
  add_subdirectory(${GOOGLETEST_SOURCE} googletest EXCLUDE_FROM_ALL)
  target_compile_options(gtest PRIVATE -O0)
elseif(ROUNDTABLE_REQUIRE_TESTS)
  find_package(GTest REQUIRED)
else()
  find_package(GTest)
endif()
if(NOT TARGET GTest::gtest_main)
  message(STATUS "GoogleTest was not found: building without the tests")
  return()
endif()

include(CheckLinkerFlag)
include(GoogleTest)
enable_testing()
add_custom_target(tests)

# Unoptimised in every build type: tests take longer to build than to run.
add_library(sanitized INTERFACE)
target_compile_options(sanitized INTERFACE -O0 -g1 -UNDEBUG)
target_compile_definitions(sanitized INTERFACE _GLIBCXX_ASSERTIONS)
check_linker_flag(CXX -fsanitize=address,undefined HAVE_SANITIZERS)
if(HAVE_SANITIZERS)
  target_compile_options(sanitized INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_definitions(sanitized INTERFACE ROUNDTABLE_SANITIZED)
  target_link_options(sanitized INTERFACE -fsanitize=address,undefined)
else()
  unset(HAVE_SANITIZERS CACHE)  # so that the next run looks again
  set(missing "The compiler's sanitizer libraries (libasan, or libclang-rt for Clang) are missing")
  if(ROUNDTABLE_REQUIRE_TESTS)
    message(FATAL_ERROR "${missing}")
  endif()
  message(WARNING "${missing}: the tests will run without them")
endif()

# One program from FOLDER/*_test.cpp. ctest names each of its tests LABEL.Suite.Test.
function(add_test_program name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" LABEL "")
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE strict sanitized GTest::gtest_main)
  target_precompile_headers(${name} PRIVATE <gtest/gtest.h> <algorithm> <numeric> <random>)
  add_dependencies(tests ${name})
  gtest_discover_tests(${name}
    TEST_PREFIX ${arg_LABEL}.
    DISCOVERY_MODE PRE_TEST
    DISCOVERY_TIMEOUT 120
    PROPERTIES LABELS ${arg_LABEL} TIMEOUT 300)
endfunction()
