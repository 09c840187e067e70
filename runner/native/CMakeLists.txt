# First use builds the same files, as one unit (roundtable/execution/executor_build.py).
file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER sources EXCLUDE REGEX "/(tests|similarity)/[^/]*$")
file(GLOB matcher_sources CONFIGURE_DEPENDS similarity/*.cpp)

add_library(executor_library STATIC ${sources})
target_include_directories(executor_library PUBLIC .)
target_link_libraries(executor_library PUBLIC strict)

add_executable(executor main.cpp)
target_link_libraries(executor PRIVATE executor_library)

add_executable(matcher matcher_main.cpp ${matcher_sources})
target_include_directories(matcher PRIVATE .)
target_link_libraries(matcher PRIVATE strict)

if(NOT TARGET tests)
  return()
endif()

# One unit, which is several times quicker to build.
add_library(executor_library_sanitized OBJECT ${sources})
set_target_properties(executor_library_sanitized PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(executor_library_sanitized PUBLIC .)
target_link_libraries(executor_library_sanitized PUBLIC strict sanitized)

add_executable(executor_sanitized main.cpp tests/sanitizer_options.cpp)
target_link_libraries(executor_sanitized PRIVATE executor_library_sanitized)
add_dependencies(tests executor_sanitized)

add_library(matcher_library_sanitized OBJECT ${matcher_sources})
set_target_properties(matcher_library_sanitized PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(matcher_library_sanitized PUBLIC .)
target_link_libraries(matcher_library_sanitized PUBLIC strict sanitized)

add_test_program(native_tests tests LABEL executor)
target_link_libraries(native_tests PRIVATE executor_library_sanitized matcher_library_sanitized)
target_sources(native_tests PRIVATE tests/support.cpp)
add_dependencies(native_tests executor_sanitized actor)

# What the tests run as solution, checker or interactor. Unsanitized, to keep it small and quick.
add_executable(actor tests/actor.cpp)
target_compile_options(actor PRIVATE -O0)
target_link_libraries(actor PRIVATE strict)
