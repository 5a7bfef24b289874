# Installs this build into a scratch folder, and builds programs against it.
add_test(NAME interface_installed COMMAND pytest --quiet ${CMAKE_CURRENT_LIST_DIR})
list(JOIN sanitizers " " flags)
set_tests_properties(interface_installed PROPERTIES TIMEOUT 600 ENVIRONMENT
                     "STARCRYPT_BUILD=${PROJECT_BINARY_DIR};CC=${CMAKE_C_COMPILER};LDFLAGS=${flags}")

add_dependencies(interface_examples starcrypt-magnet starcrypt-meteors starcrypt-sim)
