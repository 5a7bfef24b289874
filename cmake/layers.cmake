# Defines add_layer, which builds one folder of runtime/ as a static library.
set(library_expat PkgConfig::EXPAT)
set(library_FLAC PkgConfig::FLAC)
set(library_freetype PkgConfig::FREETYPE)
set(library_fribidi PkgConfig::FRIBIDI)
set(library_hb PkgConfig::HARFBUZZ)
set(library_jansson PkgConfig::JANSSON)
set(library_mpg123 PkgConfig::MPG123)
set(library_ogg PkgConfig::VORBIS)
set(library_pthread Threads::Threads)
set(library_SDL PkgConfig::SDL)
set(library_stb starcrypt_stb)
set(library_utf8proc PkgConfig::UTF8PROC)
set(library_vorbis PkgConfig::VORBIS)
set(library_zip PkgConfig::ZIP)
set(library_zlib PkgConfig::ZLIB)

if(WIN32)
  set(other_system "_posix\\.c$")
else()
  set(other_system "_windows\\.c$")
endif()

# add_layer(NAME [ALLOW_CIRCLES] USES ...) makes the target starcrypt_NAME, and appends NAME to the list `layers`.
# USES names the libraries above and the earlier layers that the folder includes. check_layer.cmake enforces that list.
# check_mode_names.cmake keeps the names in `modes` within their own folders.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer ALLOW_CIRCLES "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c ${name}/*.h)
  list(FILTER sources EXCLUDE REGEX ${other_system})
  list(JOIN layer_USES "," uses)
  set(checker ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_layer.cmake)
  set(name_checker ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_mode_names.cmake)
  list(JOIN modes "," mode_names)
  add_custom_command(
    OUTPUT ${name}.checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} -DUSES=${uses}
            -DALLOW_CIRCLES=${layer_ALLOW_CIRCLES} -P ${checker}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} -DMODES=${mode_names} -P ${name_checker}
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
    DEPENDS ${sources} ${checker} ${name_checker}
    COMMENT "Checking the structure of ${name}/"
    VERBATIM)
  add_library(starcrypt_${name} STATIC ${sources} ${name}.checked)
  foreach(used IN LISTS layer_USES)
    if(DEFINED library_${used})
      target_link_libraries(starcrypt_${name} PUBLIC ${library_${used}})
    elseif(TARGET starcrypt_${used})
      target_link_libraries(starcrypt_${name} PUBLIC starcrypt_${used})
    else()
      message(FATAL_ERROR "The layer ${name} uses ${used}, which is neither a library nor an earlier layer")
    endif()
  endforeach()
  add_library(Starcrypt::${name} ALIAS starcrypt_${name})
  set_target_properties(starcrypt_${name} PROPERTIES EXPORT_NAME ${name})
  set(layers ${layers} ${name} PARENT_SCOPE)
endfunction()
