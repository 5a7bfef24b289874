add_library(test_recording STATIC storage/recording.c)
target_link_libraries(test_recording PUBLIC test_support)
foreach(name cut_short golden history playback replays resuming rewind)
  target_link_libraries(storage_${name} PRIVATE test_recording)
  add_dependencies(storage_${name} starcrypt-sim)
endforeach()

# Every call to the file system that saving makes goes through faults.c.
target_sources(storage_failures PRIVATE storage/faults.c)
foreach(call open read write fsync fchmod close stat realpath mkdir flock rename unlink remove)
  target_link_options(storage_failures PRIVATE LINKER:--wrap=${call})
endforeach()

target_link_libraries(storage_quota PRIVATE test_recording)
target_link_options(storage_quota PRIVATE LINKER:--wrap=file_replace)

add_dependencies(storage_formats starcrypt-sim)
add_dependencies(storage_updates starcrypt-mod)
