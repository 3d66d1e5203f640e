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
target_compile_options(podsim_tests PRIVATE -O0)
target_compile_definitions(podsim_tests PRIVATE
  PODSIM_ROOT="${PROJECT_SOURCE_DIR}" PODSIM_PYTHON="${python_with_networkx}")
target_link_libraries(podsim_tests PRIVATE
  podsim_cli podsim_test_support Catch2::Catch2 hwy::hwy nlohmann_json::nlohmann_json)
if(Catch2_VERSION VERSION_LESS 3)
  target_sources(podsim_tests PRIVATE support/main.cpp)
  set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
  target_link_libraries(podsim_tests PRIVATE Catch2::Catch2WithMain)
endif()
catch_discover_tests(podsim_tests)

add_executable(example_in_cpp ${PROJECT_SOURCE_DIR}/examples/cpp/twist.cpp)
target_link_libraries(example_in_cpp PRIVATE podsim_api)
add_test(NAME "The C++ example finds the gain of the twist" COMMAND example_in_cpp)
set_tests_properties("The C++ example finds the gain of the twist" PROPERTIES PASS_REGULAR_EXPRESSION "1\\.73x.*Refused: ")

get_property(layers GLOBAL PROPERTY PODSIM_LAYERS)
list(JOIN layers " " layers)
set(check_layers ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}/src)
add_test(NAME "Each folder includes only the layers below it"
  COMMAND ${check_layers} -DLAYERS=${layers} -P ${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake)
string(REPLACE "topology:base" "topology:" stricter "${layers}")
add_test(NAME "The layering test notices a forbidden include"
  COMMAND ${check_layers} -DLAYERS=${stricter} -P ${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake)
set_tests_properties("The layering test notices a forbidden include" PROPERTIES
  PASS_REGULAR_EXPRESSION "topology/grid.h includes base/")
