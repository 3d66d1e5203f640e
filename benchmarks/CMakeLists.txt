find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(podsim_benchmarks ${sources})
target_compile_definitions(podsim_benchmarks PRIVATE PODSIM_ROOT="${PROJECT_SOURCE_DIR}" PODSIM_PROGRAM="$<TARGET_FILE:podsim>")
target_link_libraries(podsim_benchmarks PRIVATE podsim_test_support benchmark::benchmark)
add_dependencies(podsim_benchmarks podsim)

find_library(SIMGRID_LIBRARY simgrid)
if(SIMGRID_LIBRARY)
  add_executable(simgrid_all_to_all EXCLUDE_FROM_ALL simgrid/all_to_all.cpp)
  target_link_libraries(simgrid_all_to_all PRIVATE ${SIMGRID_LIBRARY})
  # SimGrid uses std::result_of, which libc++ otherwise leaves out of C++20.
  target_compile_definitions(simgrid_all_to_all PRIVATE _LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS)
  target_compile_definitions(podsim_benchmarks PRIVATE PODSIM_SIMGRID="$<TARGET_FILE:simgrid_all_to_all>")
  add_dependencies(podsim_benchmarks simgrid_all_to_all)
endif()
