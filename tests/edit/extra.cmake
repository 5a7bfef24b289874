add_library(test_desk STATIC edit/desk.c)
target_link_libraries(test_desk PUBLIC test_support starcrypt_edit)

file(GLOB at_desk RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS edit/test_*.c)
foreach(source IN LISTS at_desk)
  string(REGEX REPLACE "^(.*)/test_(.*)\\.c$" "\\1_\\2" name ${source})
  target_link_libraries(${name} PRIVATE test_desk)
endforeach()
