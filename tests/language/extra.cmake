# These tests share their small games.
add_library(test_scripted STATIC language/scripted.c)
target_link_libraries(test_scripted PUBLIC test_support starcrypt_storage)
foreach(name expressions folding mistakes fields flow lifetimes bounds saving editing shots)
  target_link_libraries(language_${name} PRIVATE test_scripted)
endforeach()
target_link_libraries(language_bounds PRIVATE starcrypt_cli)
target_link_libraries(language_texts PRIVATE test_rig)
