# The libraries for a build with Emscripten, which scripts/build-playground gathers in PODSIM_BROWSER_LIBRARIES: sources
# for those that must be compiled, and include/ for the rest.
set(libraries ${PODSIM_BROWSER_LIBRARIES})
add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)
add_compile_definitions(PODSIM_IN_BROWSER HWY_COMPILE_ONLY_EMU128 FMT_HEADER_ONLY SPDLOG_FMT_EXTERNAL)
include_directories(SYSTEM ${libraries}/include ${libraries}/include/eigen3 ${libraries}/abseil ${libraries}/highway)

set(our_unity_build ${CMAKE_UNITY_BUILD})
set(CMAKE_UNITY_BUILD OFF)
set(ABSL_PROPAGATE_CXX_STD ON)
add_subdirectory(${libraries}/abseil abseil EXCLUDE_FROM_ALL)
set(EXPAT_SHARED_LIBS OFF CACHE BOOL "")
foreach(part TOOLS EXAMPLES TESTS DOCS PKGCONFIG)
  set(EXPAT_BUILD_${part} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${libraries}/expat/expat expat EXCLUDE_FROM_ALL)
add_library(EXPAT::EXPAT ALIAS expat)
add_library(highway STATIC ${libraries}/highway/hwy/targets.cc)
add_library(hwy::hwy ALIAS highway)
set(CMAKE_UNITY_BUILD ${our_unity_build})

# These need only their headers, and without threads oneTBB is not needed at all.
foreach(name Boost::headers CLI11::CLI11 Eigen3::Eigen fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog TBB::tbb
    tomlplusplus::tomlplusplus)
  add_library(${name} INTERFACE IMPORTED)
endforeach()
