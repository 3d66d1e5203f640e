add_executable(podsim_fuzz main.cpp targets.cpp)
target_link_libraries(podsim_fuzz PRIVATE podsim_apps podsim_test_support)
target_link_options(podsim_fuzz PRIVATE -fsanitize=fuzzer)
