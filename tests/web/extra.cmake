# The browser's C needs no header of emscripten's, so it is compiled and linted here. tools/packaging/check-web runs it.
file(GLOB web_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/platform/web/*.c)
add_library(web_compiled OBJECT ${web_sources})
target_link_libraries(web_compiled PRIVATE starcrypt_app)
