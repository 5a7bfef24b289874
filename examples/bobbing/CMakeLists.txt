add_executable(starcrypt-bobbing main.c)
target_link_libraries(starcrypt-bobbing PRIVATE starcrypt_app)
