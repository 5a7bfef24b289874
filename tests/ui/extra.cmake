# These tests measure what is drawn.
add_library(test_inspection STATIC ui/inspection.c)
target_link_libraries(test_inspection PUBLIC test_rig)
foreach(name app_pattern_viewer render_fonts ui_phones ui_menu_fitting ui_menus ui_languages ui_dialogue)
  target_link_libraries(${name} PRIVATE test_inspection)
endforeach()
