# The comparison with libbulletml shares the benchmark's driver.
target_sources(patterns_reference PRIVATE patterns/random_bulletml.c
                                          ${PROJECT_SOURCE_DIR}/tools/bench/baselines/libbulletml.c)
target_include_directories(patterns_reference PRIVATE ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(patterns_reference PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(patterns_reference starcrypt-mod)
add_dependencies(patterns_bulletml starcrypt-mod)
add_dependencies(patterns_scripts starcrypt-sim)
set_tests_properties(patterns_reference PROPERTIES ENVIRONMENT
                     "LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_LIST_DIR}/leaks.txt'")
