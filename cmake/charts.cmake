# Pages draw their charts with Observable Plot and need no network, so the program carries it. npm fetches it, in the
# version that package-lock.json names. Sets `chart_modules` to the folder that has it.
set(PODSIM_NODE_MODULES "" CACHE PATH "A node_modules folder that `npm ci` made elsewhere, for a build without a network")
set(chart_modules ${PODSIM_NODE_MODULES})
if(NOT chart_modules)
  set(folder ${PROJECT_BINARY_DIR}/charts)
  set(chart_modules ${folder}/node_modules)
  configure_file(package.json ${folder}/package.json COPYONLY)
  configure_file(package-lock.json ${folder}/package-lock.json COPYONLY)
  if(${folder}/package-lock.json IS_NEWER_THAN ${chart_modules}/.package-lock.json)
    execute_process(COMMAND npm ci --omit=dev --ignore-scripts --no-audit --no-fund
      WORKING_DIRECTORY ${folder} RESULT_VARIABLE failure OUTPUT_QUIET)
    if(failure)
      message(FATAL_ERROR "npm could not fetch the chart library (${failure}). Install npm; or, without a network, run "
        "`npm ci` elsewhere and set PODSIM_NODE_MODULES to its node_modules.")
    endif()
  endif()
endif()
