# Builds the game for a web page, and the simulator for Node. tools/packaging/web adds the files of site/.
set(memory -sALLOW_MEMORY_GROWTH=1 -sINITIAL_MEMORY=64MB -sUSE_SDL=0)

# This home_path.c takes the place of the library's, as Node has no /game.
target_sources(starcrypt-sim PRIVATE ${PROJECT_SOURCE_DIR}/runtime/cli/home_path.c)
target_compile_definitions(starcrypt-sim PRIVATE STARCRYPT_HOME_PATH="${PROJECT_SOURCE_DIR}")
target_link_options(starcrypt-sim PRIVATE ${memory} -sENVIRONMENT=node -sNODERAWFS=1 -sEXIT_RUNTIME=1
                    -sWASM_ASYNC_COMPILATION=0)

if(STARCRYPT_WINDOW)
  # A page mixes sound between its frames, so a buffer must outlast a slow one.
  target_compile_definitions(starcrypt_audio PRIVATE STARCRYPT_AUDIO_FRAMES=2048)

  set(library ${CMAKE_CURRENT_SOURCE_DIR}/library.js)
  add_executable(starcrypt-web web.c describe.c)
  target_link_libraries(starcrypt-web PRIVATE starcrypt_app)
  set_target_properties(starcrypt-web PROPERTIES LINK_DEPENDS ${library})
  target_link_options(
    starcrypt-web PRIVATE ${memory} -sENVIRONMENT=web -sMODULARIZE=1 -sEXPORT_ES6=1 --no-entry --js-library=${library}
    -sEXPORTED_RUNTIME_METHODS=FS,ccall,ERRNO_CODES
    "-sEXPORTED_FUNCTIONS=_web_open,_web_frame,_web_handle_events,_web_hide,_web_note_arrival,_web_music_path,_web_is_audible,_web_is_modifier_in_play,_web_open_file,_web_warn,_web_describe"
  )
endif()
