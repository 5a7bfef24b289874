file(GLOB sources CONFIGURE_DEPENDS *.c baselines/*.c)
add_executable(starcrypt-bench ${sources})
target_include_directories(starcrypt-bench PRIVATE ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(starcrypt-bench PRIVATE starcrypt_app ${CMAKE_DL_LIBS})
target_compile_definitions(
  starcrypt-bench
  PRIVATE BENCH_HOME="${PROJECT_SOURCE_DIR}" BENCH_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
          BENCH_BUILD="$<CONFIG> build by ${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}")

# Some figures are those of the real programs.
add_dependencies(starcrypt-bench starcrypt starcrypt-sim starcrypt-validate)

set(baseline_options -O3)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  list(APPEND baseline_options -mavx2)
endif()
set_source_files_properties(baselines/bare.c PROPERTIES COMPILE_OPTIONS "${baseline_options}")
