# Each folder is a library that may use only those before it. cmake/check_layer.cmake fails the build otherwise.
set(layers "")
include(${PROJECT_SOURCE_DIR}/cmake/modes.cmake)

if(WIN32)
  set(other_system "_posix\\.c$")
else()
  set(other_system "_windows\\.c$")
endif()

function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c ${name}/*.h)
  list(FILTER sources EXCLUDE REGEX ${other_system})
  list(APPEND layers ${name})
  list(JOIN layers "," allowed)
  set(checker ${PROJECT_SOURCE_DIR}/cmake/check_layer.cmake)
  add_custom_command(
    OUTPUT ${name}.checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} -DALLOWED=${allowed} -P ${checker}
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
    DEPENDS ${sources} ${checker}
    COMMENT "Checking what ${name}/ includes"
    VERBATIM)
  add_library(starcrypt_${name} STATIC ${sources} ${name}.checked)
  target_link_libraries(starcrypt_${name} PUBLIC ${below} ${ARGN})
  add_library(Starcrypt::${name} ALIAS starcrypt_${name})
  set_target_properties(starcrypt_${name} PROPERTIES EXPORT_NAME ${name})
  set(layers ${layers} PARENT_SCOPE)
  set(below starcrypt_${name} PARENT_SCOPE)
endfunction()

add_layer(base m PkgConfig::ZLIB)
add_layer(content PkgConfig::JANSSON starcrypt_stb)
add_layer(look)
add_layer(world)
add_layer(kit)
add_layer(combat)
add_layer(modes)
add_mode_parts(modes Mode mode modes/mode.h)
add_layer(game)
add_layer(storage)
add_layer(autopilot)
add_layer(session Threads::Threads)
add_layer(check Threads::Threads)
add_layer(cli)
add_mode_parts(cli ModeCli cli cli/mode_cli.h)
add_layer(edit)
add_layer(modding)
set(core_layers ${layers} PARENT_SCOPE)

if(STARCRYPT_WINDOW)
  list(APPEND layers SDL)
  add_layer(input PkgConfig::SDL)
  add_layer(audio)
  add_layer(validator)
  add_layer(render)
  add_layer(ui)
  add_layer(app)
  list(FIND layers input first)
  list(SUBLIST layers ${first} -1 window_layers)
  set(window_layers ${window_layers} PARENT_SCOPE)
endif()

target_include_directories(starcrypt_base PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_definitions(starcrypt_cli PRIVATE STARCRYPT_VERSION="${PROJECT_VERSION}"
                                                 STARCRYPT_HOME_PATH="${STARCRYPT_HOME_PATH}")
set_property(SOURCE content/assets/resize.c PROPERTY COMPILE_OPTIONS ${stb_definitions})
set(STARCRYPT_GAME_PROGRAM starcrypt CACHE STRING "What the game's program is called in its package")
set_property(SOURCE modding/starter.c PROPERTY COMPILE_DEFINITIONS STARCRYPT_GAME_PROGRAM="${STARCRYPT_GAME_PROGRAM}")
