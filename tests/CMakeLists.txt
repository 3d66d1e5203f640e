find_package(Catch2 REQUIRED)
include(Catch)

# The docs show how to make wirings with NetworkX, and the tests run what they show.
find_program(path_python python3)
foreach(python ${path_python} /usr/bin/python3)
  execute_process(COMMAND ${python} -c "import networkx" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(NOT failed AND NOT python_with_networkx)
    set(python_with_networkx ${python})
  endif()
endforeach()
if(NOT python_with_networkx)
  message(FATAL_ERROR "The tests need Python 3 with NetworkX")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(podsim_tests ${sources} support/transcript.cpp fuzz/targets.cpp)
# The installed names are also those of inner types, which other tests use without their namespaces.
set_source_files_properties(library/api_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(podsim_tests PRIVATE -O0)
target_compile_definitions(podsim_tests PRIVATE
  PODSIM_ROOT="${PROJECT_SOURCE_DIR}" PODSIM_PYTHON="${python_with_networkx}")
target_link_libraries(podsim_tests PRIVATE
  podsim_api_objects podsim_test_support Catch2::Catch2 hwy::hwy nlohmann_json::nlohmann_json)
if(Catch2_VERSION VERSION_LESS 3)
  target_sources(podsim_tests PRIVATE support/main.cpp)
  set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
  target_link_libraries(podsim_tests PRIVATE Catch2::Catch2WithMain)
endif()
catch_discover_tests(podsim_tests)

add_custom_target(examples_in_cpp)
function(test_example name expected)
  add_executable(example_${name} ${PROJECT_SOURCE_DIR}/examples/cpp/${name}.cpp)
  target_compile_options(example_${name} PRIVATE -O0)
  target_link_libraries(example_${name} PRIVATE podsim_api)
  add_dependencies(examples_in_cpp example_${name})
  add_test(NAME "The C++ example ${name} runs" COMMAND example_${name})
  set_tests_properties("The C++ example ${name} runs" PROPERTIES PASS_REGULAR_EXPRESSION ${expected})
endfunction()
test_example(twist "1\\.63x.*Refused: ")
test_example(system "382 live links.*diameter of 4, and its busiest link carries 3000 bytes")
test_example(routing "takes (2|1\\.99[0-9]*) times as long.*straight")
test_example(policy "24 runs.*sidestep")
test_example(algorithm "1024 bytes the butterfly.*67108864 bytes the ring")
test_example(cosimulation "has made 16 passes")

get_property(layers GLOBAL PROPERTY PODSIM_LAYERS)
list(JOIN layers " " layers)
set(check_layers ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR})
add_test(NAME "Each folder includes only the layers below it"
  COMMAND ${check_layers} -DLAYERS=${layers} -P ${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake)
string(REPLACE "topology:base" "topology:" stricter "${layers}")
add_test(NAME "The layering test notices a forbidden include"
  COMMAND ${check_layers} -DLAYERS=${stricter} -P ${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake)
set_tests_properties("The layering test notices a forbidden include" PROPERTIES
  PASS_REGULAR_EXPRESSION "topology/grid.h includes base/")
