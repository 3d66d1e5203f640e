# Settings shared by every target. Without contraction, results do not depend on whether the processor has FMA.
# GCC takes the storage of every absl::InlinedVector for uninitialised.
add_library(podsim_settings INTERFACE)
target_include_directories(podsim_settings INTERFACE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
target_compile_options(podsim_settings INTERFACE
  -Wall -Wextra -Wshadow -Wno-sign-compare -Wno-missing-field-initializers -ffp-contract=off
  $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>
  $<$<BOOL:${PODSIM_WERROR}>:-Werror>)
# Boost 1.74 otherwise uses std::unary_function, which libc++ has removed.
target_compile_definitions(podsim_settings INTERFACE BOOST_NO_CXX98_FUNCTION_BASE=)
target_link_libraries(podsim_settings INTERFACE
  absl::btree absl::cord absl::flat_hash_map absl::flat_hash_set absl::function_ref absl::status absl::statusor absl::strings fmt::fmt)

# podsim_library(FOLDER [COLD] [LAYERS folder...] [USES target...] [WITHOUT regex]) makes a library of FOLDER's sources.
# LAYERS are the only other folders that it may include; tests/layering.cmake enforces that.
# A COLD library has no hot loop, and is optimised less so that it builds sooner.
function(podsim_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "COLD" "WITHOUT" "LAYERS;USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  if(arg_WITHOUT)
    list(FILTER sources EXCLUDE REGEX ${arg_WITHOUT})
  endif()
  add_library(podsim_${folder} STATIC ${sources})
  list(JOIN arg_LAYERS "," layers)
  set_property(GLOBAL APPEND PROPERTY PODSIM_LAYERS "${folder}:${layers}")
  list(TRANSFORM arg_LAYERS PREPEND podsim_)
  target_link_libraries(podsim_${folder} PUBLIC podsim_settings ${arg_LAYERS} PRIVATE ${arg_USES})
  if(arg_COLD)
    target_compile_options(podsim_${folder} PRIVATE -O1)
  endif()
endfunction()

# Builds the files under ROOT that match the further arguments into TARGET, as "NAME.inc": a TYPE of path and text for
# each. So the program runs from anywhere.
function(podsim_embed target name type root)
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${root} ${patterns})
  set(entries "")
  foreach(path IN LISTS paths)
    file(READ ${root}/${path} text)
    string(APPEND entries "${type}{\"${path}\", R\"podsim(${text})podsim\"sv},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/${path})
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${name}.inc CONTENT "@entries@" @ONLY)
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()

# Gives TARGET a function model_fingerprint(), from all files in these folders. Journals record it, so that nobody has to
# remember which changes alter results.
function(podsim_fingerprint target)
  list(TRANSFORM ARGN APPEND "/*" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS ${patterns})
  set(output ${PROJECT_BINARY_DIR}/generated/model_fingerprint.cpp)
  file(CONFIGURE OUTPUT ${output}.inputs CONTENT "@paths@" @ONLY)
  add_custom_command(OUTPUT ${output} DEPENDS ${paths} ${output}.inputs
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -P ${PROJECT_SOURCE_DIR}/cmake/fingerprint.cmake)
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${output})
endfunction()

# Writes "commands.inc", with PODSIM_COMMAND(NAME) for each folder sim/studies/NAME, so that no list of them is kept.
function(podsim_list_commands)
  file(GLOB studies CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/sim/studies ${PROJECT_SOURCE_DIR}/sim/studies/*)
  list(TRANSFORM studies REPLACE "(.+)" "PODSIM_COMMAND(\\1)\n")
  list(JOIN studies "" lines)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/commands.inc CONTENT "@lines@" @ONLY)
endfunction()
