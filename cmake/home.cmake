# Makes a small home in the build folder, with the font and a file that names the checkout. See runtime/cli/home.h.
include(${CMAKE_CURRENT_LIST_DIR}/fonts.cmake)

if(NOT IS_ABSOLUTE "${STARCRYPT_HOME_PATH}")
  cmake_path(SET build_home NORMALIZE "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${STARCRYPT_HOME_PATH}")
  file(WRITE "${build_home}/checkout" "${PROJECT_SOURCE_DIR}")
  configure_file("${regular_font}" "${build_home}/default-font/regular.ttf" COPYONLY)
  configure_file("${bold_font}" "${build_home}/default-font/bold.ttf" COPYONLY)
  if(font_license)
    configure_file("${font_license}" "${build_home}/default-font/LICENSE" COPYONLY)
  else()
    file(REMOVE "${build_home}/default-font/LICENSE") # It may be the licence of an earlier choice.
  endif()
endif()
