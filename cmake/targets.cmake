# One library for each folder. A new source file needs no line here.
podsim_library(base USES Boost::headers TBB::tbb tomlplusplus::tomlplusplus)
podsim_library(topology LAYERS base USES absl::int128 Boost::headers Eigen3::Eigen EXPAT::EXPAT)
podsim_library(core LAYERS base USES Eigen3::Eigen hwy::hwy)
podsim_library(interconnect LAYERS base topology USES Boost::headers hwy::hwy)
podsim_library(faults LAYERS base topology core)
podsim_library(programs LAYERS base topology core interconnect USES nlohmann_json::nlohmann_json)
podsim_library(sim COLD LAYERS base topology core interconnect faults programs)
target_link_libraries(podsim_sim PUBLIC nlohmann_json::nlohmann_json)
podsim_library(apps COLD LAYERS base sim WITHOUT "/main\\.cpp$|/apps/library/|/apps/python/|/apps/web/"
  USES CLI11::CLI11 spdlog::spdlog)

podsim_embed(podsim_base configs Config ${PROJECT_SOURCE_DIR}/configs *.toml *.csv)
podsim_embed(podsim_apps pages PageFile ${PROJECT_SOURCE_DIR}/apps/report/pages *.html *.css *.js)
podsim_embed(podsim_apps charts PageFile ${chart_modules}
  d3/LICENSE d3/dist/d3.min.js @observablehq/plot/LICENSE @observablehq/plot/dist/plot.umd.min.js)
podsim_fingerprint(podsim_sim base topology core interconnect faults programs sim configs)
podsim_list_commands()

set_source_files_properties(base/configs.cpp PROPERTIES COMPILE_DEFINITIONS PODSIM_VERSION="${PROJECT_VERSION}")
set_source_files_properties(base/files/toml_file.cpp base/statistics.cpp topology/files/wiring_writers.cpp
  PROPERTIES COMPILE_OPTIONS -O1)
# Highway includes the first five once for each vector width, so they must be compiled alone.
set_source_files_properties(interconnect/loads/spread/lattice_passes.cpp interconnect/loads/spread/cluster_passes.cpp
  interconnect/loads/optimal/sweep_search.cpp interconnect/rewiring/walk_flow.cpp core/units/mxu_product.cpp apps/report/html_writer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(sim/engine/senders.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

if(EMSCRIPTEN)
  # Above -O1 the linker calls wasm-opt, of which conda-forge's is too old for this Emscripten.
  add_executable(podsim apps/web/command.cpp)
  target_link_libraries(podsim PRIVATE podsim_apps)
  target_link_options(podsim PRIVATE -O1 -g0 --no-entry -sMODULARIZE -sEXPORT_NAME=loadPodsim -sENVIRONMENT=worker
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS,ccall)
  return()
endif()

add_executable(podsim apps/cli/main.cpp)
target_link_libraries(podsim PRIVATE podsim_apps)

# The browser's face is built natively only to be linted.
add_library(podsim_web OBJECT EXCLUDE_FROM_ALL apps/web/command.cpp)
target_link_libraries(podsim_web PUBLIC podsim_apps)

# The installed C++ library, whose headers are in include/podsim/.
file(GLOB sources CONFIGURE_DEPENDS apps/library/*.cpp)
add_library(podsim_api_objects OBJECT ${sources})
target_compile_options(podsim_api_objects PRIVATE -O1)
target_link_libraries(podsim_api_objects PUBLIC podsim_apps)
add_library(podsim_api SHARED)
set_target_properties(podsim_api PROPERTIES OUTPUT_NAME podsim EXPORT_NAME podsim SOVERSION 0)
target_compile_features(podsim_api PUBLIC cxx_std_20)
target_include_directories(podsim_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(podsim_api PRIVATE podsim_api_objects)

if(PODSIM_PYTHON_MODULE)
  find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
  find_package(pybind11 REQUIRED CONFIG)
  file(GLOB sources CONFIGURE_DEPENDS apps/python/*.cpp)
  pybind11_add_module(_core NO_EXTRAS ${sources})
  target_compile_options(_core PRIVATE -O1)
  target_link_libraries(_core PRIVATE podsim_api_objects)
  install(TARGETS _core LIBRARY DESTINATION podsim COMPONENT python EXCLUDE_FROM_ALL)
endif()
