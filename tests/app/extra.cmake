# The tests of input, sound, drawing and menus all play the game in their own process.
add_library(test_rig STATIC app/rig.c app/tripwire.c app/window.c)
target_link_libraries(test_rig PUBLIC test_support starcrypt_app)

file(GLOB rigged RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
     app/test_*.c audio/test_*.c input/test_*.c render/test_*.c ui/test_*.c)
foreach(source IN LISTS rigged)
  string(REGEX REPLACE "^(.*)/test_(.*)\\.c$" "\\1_\\2" name ${source})
  target_link_libraries(${name} PRIVATE test_rig)
  add_dependencies(${name} starcrypt starcrypt-sim)
endforeach()

add_dependencies(app_dropping starcrypt-mod)

# The soak program takes too long to be a test, and links only with the sanitizers; see tools/soak.
add_library(soak_code OBJECT app/soak.c)
target_link_libraries(soak_code PUBLIC test_rig)
if(STARCRYPT_SANITIZE)
  add_executable(starcrypt-soak)
  target_link_libraries(starcrypt-soak PRIVATE soak_code)
endif()
