# The tests of sound run a second time with compat.c, which imitates two behaviours of sdl2-compat.
add_executable(audio_compat audio/test_sound.c audio/compat.c)
set_target_properties(audio_compat PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(audio_compat PRIVATE test_rig)
add_dependencies(audio_compat starcrypt)
add_test(NAME audio_compat COMMAND audio_compat)
set_tests_properties(audio_compat PROPERTIES TIMEOUT 600)
