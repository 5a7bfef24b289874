find_package(Threads REQUIRED)
target_link_libraries(game_determinism PRIVATE Threads::Threads)
target_link_options(game_determinism PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=arena_array)

# The long run builds the simulator again with gcc and with clang, each in one command and without sanitizers.
set(sim_sources ${PROJECT_SOURCE_DIR}/tools/programs/sim.c)
foreach(layer IN LISTS core_layers)
  get_target_property(sources starcrypt_${layer} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.[ch]$")
  list(APPEND sim_sources ${sources})
  if(layer STREQUAL "cli") # The simulator needs no later layer.
    break()
  endif()
endforeach()
set(sim_units ${sim_sources})
list(FILTER sim_units INCLUDE REGEX "\\.c$")

foreach(library JANSSON ZLIB EXPAT UTF8PROC ZIP)
  list(APPEND sim_options ${${library}_CFLAGS})
  list(APPEND sim_libraries ${${library}_LDFLAGS})
endforeach()

function(add_rival_sim compiler level)
  set(program ${CMAKE_CURRENT_BINARY_DIR}/sim-${compiler})
  add_custom_command(
    OUTPUT ${program}
    COMMAND ${STARCRYPT_${compiler}} ${level} -std=c11 -ffp-contract=off -fno-math-errno -D_DEFAULT_SOURCE
            "-DSTARCRYPT_VERSION=\"${PROJECT_VERSION}\"" "-DSTARCRYPT_HOME_PATH=\"${STARCRYPT_HOME_PATH}\""
            -I${PROJECT_SOURCE_DIR}/runtime -I${STARCRYPT_STB_FOLDER} ${stb_definitions} ${sim_options}
            ${sim_units} -o ${program} $<TARGET_FILE:starcrypt_stb> ${sim_libraries} -lm -pthread
    DEPENDS ${sim_sources} starcrypt_stb
    COMMENT "Building the simulator with ${STARCRYPT_${compiler}} ${level}"
    VERBATIM)
  add_custom_target(sim_${compiler} DEPENDS ${program})
  add_dependencies(long_tests sim_${compiler})
endfunction()

find_program(STARCRYPT_GCC gcc)
find_program(STARCRYPT_CLANG clang)
target_compile_definitions(game_compilers PRIVATE SIM_GCC="${CMAKE_CURRENT_BINARY_DIR}/sim-GCC"
                                                  SIM_CLANG="${CMAKE_CURRENT_BINARY_DIR}/sim-CLANG")
if(STARCRYPT_GCC AND STARCRYPT_CLANG)
  add_rival_sim(GCC -O0)
  add_rival_sim(CLANG -O2)
else()
  message(WARNING "The test game_compilers is disabled, as it needs both gcc and clang")
  set_tests_properties(game_compilers PROPERTIES DISABLED TRUE)
endif()
