# Builds the programs for Windows with MinGW-w64. tools/packaging/windows supplies the title and the icon.
enable_language(RC)

set(STARCRYPT_TITLE Starcrypt CACHE STRING "The game's name, as the inside of a wide string in a resource script")
set(STARCRYPT_ICON "" CACHE FILEPATH "The game's .ico file")

target_compile_definitions(starcrypt_base PUBLIC __USE_MINGW_ANSI_STDIO=1 _POSIX_THREAD_SAFE_FUNCTIONS timegm=_mkgmtime
                                                 SDL_MAIN_HANDLED WIN32_LEAN_AND_MEAN)
# Structs are laid out as on the other platforms: see base/types.h.
target_compile_options(starcrypt_base PUBLIC -mno-ms-bitfields)
# On Windows gcc aligns the stack to 16 bytes, yet spills AVX's registers there with moves that need 32.
target_compile_options(starcrypt_base PUBLIC $<$<C_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)

if(STARCRYPT_WINDOW)
  set_target_properties(starcrypt PROPERTIES WIN32_EXECUTABLE ON)
  target_link_options(starcrypt PRIVATE LINKER:--wrap=abort)
endif()

foreach(program IN LISTS programs)
  if(program STREQUAL "starcrypt")
    set(description "${STARCRYPT_TITLE}")
    set(icon "${STARCRYPT_ICON}")
    set(start game.c)
  else()
    set(description ${program})
    set(icon "")
    set(start tool.c)
  endif()
  set(resources ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  configure_file(program.rc.in ${resources} @ONLY)
  set_property(SOURCE ${resources} TARGET_DIRECTORY ${program}
               PROPERTY OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/program.manifest ${icon})
  target_sources(${program} PRIVATE ${start} streams.c ${resources})
  # Each program starts as start.h describes, and has as much stack as on Linux.
  target_link_options(${program} PRIVATE LINKER:--wrap=main,--stack=8388608,--no-insert-timestamp)
endforeach()

# tools/check-platforms builds and runs this test.
add_executable(virtual-drive EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/base/virtual_drive_windows.c)
target_link_libraries(virtual-drive PRIVATE starcrypt_game)
target_link_options(virtual-drive PRIVATE LINKER:--wrap=__imp_GetFinalPathNameByHandleW,--stack=8388608)
