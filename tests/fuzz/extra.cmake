add_library(fuzz_targets STATIC fuzz/archive_target.c fuzz/targets.c)
target_link_libraries(fuzz_targets PUBLIC test_support starcrypt_validator)
target_link_libraries(fuzz_regressions PRIVATE fuzz_targets)

# The fuzzer is always compiled, so that it is checked. Only tools/fuzz links it, because that needs libFuzzer.
add_library(fuzz_entry OBJECT fuzz/fuzzer.c)
target_link_libraries(fuzz_entry PUBLIC fuzz_targets)
if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_entry)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
