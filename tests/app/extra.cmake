# The tests of input, sound, drawing and menus all play the game in their own process.
add_library(test_rig STATIC app/rig.c app/sample_pack.c app/window.c)
target_link_libraries(test_rig PUBLIC test_support starcrypt_app)

file(GLOB rigged RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
     app/test_*.c audio/test_*.c input/test_*.c render/test_*.c ui/test_*.c)
foreach(source IN LISTS rigged)
  string(REGEX REPLACE "^(.*)/test_(.*)\\.c$" "\\1_\\2" name ${source})
  target_link_libraries(${name} PRIVATE test_rig)
  add_dependencies(${name} starcrypt starcrypt-sim)
endforeach()
