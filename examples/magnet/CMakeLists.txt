# Builds the example, either within Starcrypt's tree or by itself against an installed Starcrypt.
cmake_minimum_required(VERSION 3.21)
project(Magnet LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL)
  find_package(Starcrypt 0.1 REQUIRED COMPONENTS window)
endif()

add_executable(starcrypt-magnet main.c)
target_link_libraries(starcrypt-magnet PRIVATE Starcrypt::app)
