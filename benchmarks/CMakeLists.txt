find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(podsim_benchmarks ${sources})
target_compile_definitions(podsim_benchmarks PRIVATE PODSIM_PROGRAM="$<TARGET_FILE:podsim>")
target_link_libraries(podsim_benchmarks PRIVATE podsim_test_support benchmark::benchmark)
add_dependencies(podsim_benchmarks podsim)
