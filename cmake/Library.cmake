# The tests of templates/: `templates_tests`, and `library_standards`, which builds and runs them
# in each standard.

add_library(library INTERFACE)
target_include_directories(library INTERFACE templates)
target_compile_options(library INTERFACE -Wshadow -Wconversion -Wno-sign-conversion)

# As one unit, since each would instantiate the same containers and GoogleTest printers again.
add_test_program(templates_tests templates/tests LABEL library)
target_link_libraries(templates_tests PRIVATE library)
set_target_properties(templates_tests PROPERTIES
  CXX_STANDARD 17 UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# Each header alone, to show that it includes all that it needs.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/templates templates/*.hpp)
add_library(library_headers OBJECT EXCLUDE_FROM_ALL)
foreach(header IN LISTS headers)
  file(GENERATE OUTPUT alone/${header}.cpp CONTENT "#include \"${header}\"\n")
  target_sources(library_headers PRIVATE ${PROJECT_BINARY_DIR}/alone/${header}.cpp)
endforeach()
target_link_libraries(library_headers PRIVATE strict library)
set_target_properties(library_headers PROPERTIES CXX_STANDARD 17)

add_custom_target(library_standards)
add_dependencies(library_standards library_headers)
get_target_property(sources templates_tests SOURCES)
foreach(standard 17 20 23)
  set(target templates_tests_${standard})
  add_executable(${target} EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(${target} PRIVATE strict library GTest::gtest_main)
  target_compile_options(${target} PRIVATE -O0 -UNDEBUG)
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD ${standard} UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  add_custom_command(TARGET library_standards POST_BUILD COMMAND ${target} --gtest_brief=1)
  add_dependencies(library_standards ${target})
endforeach()
