podsim_library(base USES Boost::headers TBB::tbb tomlplusplus::tomlplusplus)
podsim_library(topology LAYERS base USES Boost::headers Eigen3::Eigen EXPAT::EXPAT)
podsim_library(core LAYERS base USES Eigen3::Eigen)
podsim_library(sharding LAYERS base)
podsim_library(interconnect LAYERS base topology USES Boost::headers hwy::hwy)
podsim_library(faults LAYERS base topology core)
podsim_library(workloads LAYERS base topology core interconnect)
podsim_library(sim COLD LAYERS base topology core sharding interconnect faults workloads USES nlohmann_json::nlohmann_json)
podsim_library(report COLD LAYERS base sim USES nlohmann_json::nlohmann_json)
podsim_library(cli COLD LAYERS base sim report USES CLI11::CLI11 spdlog::spdlog)

podsim_embed(podsim_base configs Config ${PROJECT_SOURCE_DIR}/configs *.toml)
podsim_embed(podsim_report pages PageFile ${CMAKE_CURRENT_SOURCE_DIR}/report/pages *.html *.css *.js)
podsim_fingerprint(podsim_sim base topology core sharding interconnect faults workloads sim ../configs)
set_source_files_properties(report/html_writer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(base/configs.cpp PROPERTIES COMPILE_DEFINITIONS PODSIM_VERSION="${PROJECT_VERSION}")
# Highway includes these files once for each vector width, so they must be compiled alone.
set_source_files_properties(interconnect/kernel/spread/lattice_passes.cpp interconnect/kernel/spread/cluster_passes.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(base/files/toml_file.cpp base/statistics.cpp topology/files/wiring_writers.cpp PROPERTIES COMPILE_OPTIONS -O1)

add_executable(podsim cli/main.cpp)
target_link_libraries(podsim PRIVATE podsim_cli)

# The two other faces. Only the first is a public C++ API.
set_property(GLOBAL APPEND PROPERTY PODSIM_LAYERS "api:cli" "python:base,cli")
add_library(podsim_api SHARED api/podsim.cpp)
set_target_properties(podsim_api PROPERTIES OUTPUT_NAME podsim EXPORT_NAME podsim SOVERSION 0)
target_include_directories(podsim_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(podsim_api PRIVATE podsim_cli)

if(PODSIM_PYTHON_MODULE)
  find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
  find_package(pybind11 REQUIRED CONFIG)
  pybind11_add_module(_core NO_EXTRAS python/core.cpp)
  target_link_libraries(_core PRIVATE podsim_cli)
  install(TARGETS _core LIBRARY DESTINATION podsim COMPONENT python EXCLUDE_FROM_ALL)
endif()
