# This builds within Starcrypt's tree, and by itself against an installed Starcrypt.
cmake_minimum_required(VERSION 3.21)
project(Bobbing LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL)
  find_package(Starcrypt 0.1 REQUIRED COMPONENTS window)
endif()

add_executable(starcrypt-bobbing main.c)
target_link_libraries(starcrypt-bobbing PRIVATE Starcrypt::app)
