# Chooses the font for all text: Play if it is installed, and otherwise one of the system's. This sets regular_font,
# bold_font and font_license, which is empty if no licence was found.
set(STARCRYPT_FONT "" CACHE FILEPATH "The TrueType font for all text, in place of the one that the build would choose")
set(STARCRYPT_BOLD_FONT "" CACHE FILEPATH "Its bold face")
set(STARCRYPT_FONT_LICENSE "" CACHE FILEPATH "Its licence, which is shipped with it")
set(STARCRYPT_FONT_FOLDERS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/.fonts
    $ENV{HOME}/Library/Fonts /Library/Fonts /System/Library/Fonts CACHE STRING "The folders to search for fonts")

list(TRANSFORM STARCRYPT_FONT_FOLDERS APPEND /*.ttf OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE installed_fonts ${patterns})

# Chooses a family if both its faces are installed and none has been chosen yet. The remaining arguments are the
# packages that may hold its licence, on Debian, Fedora and Arch.
function(offer_family regular_name bold_name)
  foreach(face regular bold)
    set(${face} ${installed_fonts})
    list(FILTER ${face} INCLUDE REGEX "/${${face}_name}\\.ttf$")
    list(POP_FRONT ${face} ${face}_file)
  endforeach()
  if(regular_font OR NOT regular_file OR NOT bold_file)
    return()
  endif()
  set(licenses "")
  foreach(package IN LISTS ARGN)
    file(GLOB found LIST_DIRECTORIES false /usr/share/doc/${package}/copyright /usr/share/licenses/${package}/*)
    list(APPEND licenses ${found})
  endforeach()
  list(POP_FRONT licenses license)
  set(regular_font "${regular_file}" PARENT_SCOPE)
  set(bold_font "${bold_file}" PARENT_SCOPE)
  set(font_license "${license}" PARENT_SCOPE)
endfunction()

# These all have Cyrillic letters. The nearer that a family's widths are to Play's, the earlier it comes.
offer_family(Play-Regular Play-Bold fonts-play ttf-play)
offer_family(LiberationSans-Regular LiberationSans-Bold fonts-liberation fonts-liberation2 liberation-fonts-common
             ttf-liberation)
offer_family(NotoSans-Regular NotoSans-Bold fonts-noto-core google-noto-fonts-common noto-fonts)
offer_family(Arial "Arial Bold")
offer_family(DejaVuSans DejaVuSans-Bold fonts-dejavu-core dejavu-sans-fonts ttf-dejavu)

# The last resort is whatever fontconfig gives the desktop.
if(NOT regular_font)
  execute_process(COMMAND fc-match -f %{file} sans-serif OUTPUT_VARIABLE regular_font ERROR_QUIET)
  execute_process(COMMAND fc-match -f %{file} sans-serif:bold OUTPUT_VARIABLE bold_font ERROR_QUIET)
  list(FILTER regular_font INCLUDE REGEX "\\.ttf$")
  list(FILTER bold_font INCLUDE REGEX "\\.ttf$")
endif()

if(STARCRYPT_FONT AND NOT STARCRYPT_FONT STREQUAL regular_font)
  set(regular_font "${STARCRYPT_FONT}")
  set(bold_font "")
  set(font_license "")
elseif(NOT regular_font)
  message(FATAL_ERROR "No TrueType font was found. Install Play or Liberation Sans, or set STARCRYPT_FONT to a .ttf file.")
elseif(NOT regular_font MATCHES "/Play-Regular\\.ttf$")
  message(STATUS "The font Play is not installed, so the game will use ${regular_font}")
endif()
if(STARCRYPT_BOLD_FONT)
  set(bold_font "${STARCRYPT_BOLD_FONT}")
elseif(NOT bold_font)
  set(bold_font "${regular_font}")
endif()
if(STARCRYPT_FONT_LICENSE)
  set(font_license "${STARCRYPT_FONT_LICENSE}")
endif()
