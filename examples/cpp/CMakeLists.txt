# cmake -S . -B build -DCMAKE_PREFIX_PATH=WHERE_PODSIM_IS_INSTALLED && cmake --build build && build/twist
cmake_minimum_required(VERSION 3.22)
project(podsim_examples LANGUAGES CXX)

find_package(podsim REQUIRED)
foreach(example twist system routing policy algorithm cosimulation)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE podsim::podsim)
endforeach()
