# The tests of sound share the code that builds and decodes their files.
add_library(test_sweeps STATIC audio/sweeps.c)
target_link_libraries(test_sweeps PUBLIC test_support starcrypt_audio)
foreach(name audio_formats audio_loops audio_sound)
  target_link_libraries(${name} PRIVATE test_sweeps)
  add_dependencies(${name} starcrypt-validate)
endforeach()
