# What the tests and the benchmarks share: ready-made networks, and independent implementations to compare with.
add_library(podsim_test_support STATIC networks.cpp peers.cpp studies.cpp)
target_include_directories(podsim_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(podsim_test_support PUBLIC podsim_apps PRIVATE Boost::headers)
