# Runs the tests of the Python in tools/art and tools/audio.
add_test(NAME tools_python COMMAND pytest --quiet ${CMAKE_CURRENT_LIST_DIR})
set_tests_properties(tools_python PROPERTIES TIMEOUT 600)
