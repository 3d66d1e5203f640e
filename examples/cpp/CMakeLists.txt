# cmake -S . -B build -DCMAKE_PREFIX_PATH=WHERE_PODSIM_IS_INSTALLED && cmake --build build && build/twist
cmake_minimum_required(VERSION 3.22)
project(twist LANGUAGES CXX)

find_package(podsim REQUIRED)
add_executable(twist twist.cpp)
target_link_libraries(twist PRIVATE podsim::podsim)
