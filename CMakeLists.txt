cmake_minimum_required(VERSION 3.21)
project(Starcrypt VERSION 0.1.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

option(STARCRYPT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(STARCRYPT_WERROR "Treat the compiler's warnings as errors" OFF)
option(STARCRYPT_TESTS "Build the tests, which need cmocka" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_definitions(_DEFAULT_SOURCE)
# Fusing a multiply and an add changes the rounding, and so the game, from one processor to the next.
add_compile_options(-ffp-contract=off)
# Nothing reads errno or the flags after arithmetic. These change no result, and let loops be vectorised.
add_compile_options(-fno-math-errno -fno-trapping-math)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    $<$<BOOL:${STARCRYPT_WERROR}>:-Werror>)
if(STARCRYPT_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_options(${sanitizers})
  add_link_options(${sanitizers})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.11)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.22 SDL2_mixer)

set(font_folders /usr/share/fonts/truetype/play /usr/share/fonts/TTF /usr/local/share/fonts)
find_file(STARCRYPT_FONT Play-Regular.ttf PATHS ${font_folders} REQUIRED DOC "The TrueType font for all text")
find_file(STARCRYPT_BOLD_FONT Play-Bold.ttf PATHS ${font_folders} REQUIRED DOC "Its bold face")

add_subdirectory(runtime)

add_executable(starcrypt tools/programs/starcrypt.c)
target_link_libraries(starcrypt PRIVATE starcrypt_app)
add_executable(starcrypt-sim tools/programs/sim.c)
target_link_libraries(starcrypt-sim PRIVATE starcrypt_cli)
add_executable(starcrypt-validate tools/programs/validate.c)
target_link_libraries(starcrypt-validate PRIVATE starcrypt_validator)
add_executable(starcrypt-mod tools/programs/mod.c)
target_link_libraries(starcrypt-mod PRIVATE starcrypt_modding)

add_custom_target(starcrypt_programs DEPENDS starcrypt starcrypt-sim starcrypt-validate starcrypt-mod)

add_subdirectory(examples/bobbing)
add_subdirectory(tools/bench)

if(STARCRYPT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
