add_dependencies(system_full_disk starcrypt_programs)
add_dependencies(system_building starcrypt_programs)
target_compile_definitions(system_building PRIVATE TEST_SDL="$<JOIN:${SDL_INCLUDE_DIRS}, >")
