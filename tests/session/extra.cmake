# These tests share one fixture, and some run the simulator.
add_library(session_fixture STATIC session/fixture.c)
target_link_libraries(session_fixture PUBLIC test_support starcrypt_session)
foreach(name IN ITEMS session_states session_runs session_random_runs)
  target_link_libraries(${name} PRIVATE session_fixture)
endforeach()
add_dependencies(session_runs starcrypt-sim)
