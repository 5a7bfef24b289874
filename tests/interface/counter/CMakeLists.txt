# Builds a program in C++ against an installed Starcrypt.
cmake_minimum_required(VERSION 3.21)
project(Counter LANGUAGES CXX)

find_package(Starcrypt 0.1 REQUIRED COMPONENTS window)
add_executable(counter main.cpp)
target_compile_features(counter PRIVATE cxx_std_20)
target_link_libraries(counter PRIVATE Starcrypt::app)
