# Builds the tests, and registers them with ctest.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC TEST_HOME="${PROJECT_SOURCE_DIR}"
                                               TEST_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
list(TRANSFORM core_layers PREPEND starcrypt_ OUTPUT_VARIABLE core_libraries)
target_link_libraries(test_support PUBLIC ${core_libraries} PkgConfig::CMOCKA)

# FOLDER/test_NAME.c is the program and test FOLDER_NAME. A FOLDER/extra.cmake may add to its tests' targets.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS test_sources)
  string(REGEX REPLACE "^(.*)/test_(.*)\\.c$" "\\1_\\2" name ${source})
  get_filename_component(folder ${source} DIRECTORY)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE test_support $<TARGET_NAME_IF_EXISTS:starcrypt_${folder}>)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()

# The tests that take longest in the long run start first, so that no core stands idle at the end.
set_tests_properties(ui_phones render_pixel_art app_tour autopilot_dungeon app_reload session_random_runs modes_floors
                     PROPERTIES COST 30)

# This builds what only `tools/test --long` needs.
add_custom_target(long_tests)

file(GLOB extras CONFIGURE_DEPENDS */extra.cmake)
foreach(extra IN LISTS extras)
  include(${extra})
endforeach()
