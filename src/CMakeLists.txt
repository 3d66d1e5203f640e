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

podsim_embed_configs(podsim_base)
set_source_files_properties(base/configs.cpp PROPERTIES COMPILE_DEFINITIONS PODSIM_VERSION="${PROJECT_VERSION}")
# Highway includes this file once for each vector width, so it must be compiled alone.
set_source_files_properties(interconnect/kernel/lattice_passes.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(base/toml_file.cpp base/statistics.cpp topology/files/wiring_writers.cpp PROPERTIES COMPILE_OPTIONS -O1)

add_executable(podsim cli/main.cpp)
target_link_libraries(podsim PRIVATE podsim_cli)
