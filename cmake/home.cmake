# The build folder's stand-in for a home: the fonts, and a file that names the checkout. See runtime/cli/home.h.
set(font_search PATHS /usr/share/fonts/truetype/play /usr/share/fonts/TTF /usr/local/share/fonts NO_CMAKE_FIND_ROOT_PATH)
find_file(STARCRYPT_FONT Play-Regular.ttf ${font_search} REQUIRED DOC "The TrueType font for all text")
find_file(STARCRYPT_BOLD_FONT Play-Bold.ttf ${font_search} REQUIRED DOC "Its bold face")
find_file(STARCRYPT_FONT_LICENSE NAMES fonts-play/copyright ttf-play/OFL.txt PATHS /usr/share/doc /usr/share/licenses
          NO_CMAKE_FIND_ROOT_PATH DOC "Its licence, which is shipped with it")

if(NOT IS_ABSOLUTE "${STARCRYPT_HOME_PATH}")
  cmake_path(SET build_home NORMALIZE "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${STARCRYPT_HOME_PATH}")
  file(WRITE "${build_home}/checkout" "${PROJECT_SOURCE_DIR}")
  configure_file("${STARCRYPT_FONT}" "${build_home}/fonts/regular.ttf" COPYONLY)
  configure_file("${STARCRYPT_BOLD_FONT}" "${build_home}/fonts/bold.ttf" COPYONLY)
  if(STARCRYPT_FONT_LICENSE)
    configure_file("${STARCRYPT_FONT_LICENSE}" "${build_home}/fonts/LICENSE" COPYONLY)
  endif()
endif()
