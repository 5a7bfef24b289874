# shellcheck shell=bash
# Defines functions that build for WebAssembly with Debian's Emscripten. That Emscripten cannot download its ports of
# the libraries, so they are compiled once from Debian's sources.

# shellcheck source=tools/packaging/libraries.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/libraries.sh"

wasm_prefix=$cache/wasm
wasm_build=${root:?}/build-web
export NODE_PATH=/usr/share/nodejs # where emscripten's own scripts find their modules

# The functions wasm_install_PACKAGE are recipes, as libraries.sh describes.

wasm_install_jansson() {
    cp "$1"/{src/jansson.h,android/jansson_config.h} "$prefix/include"
    printf '#define HAVE_%s 1\n' STDINT_H UNISTD_H >jansson_private_config.h
    compile_library jansson "$2" -DHAVE_CONFIG_H -- "$1"/src/*.c
}

wasm_install_zlib() {
    cp "$1"/{zlib,zconf}.h "$prefix/include"
    compile_library libz "$2" -DHAVE_UNISTD_H -- "$1"/*.c
    mv "$prefix"/lib/pkgconfig/{libz,zlib}.pc
}

wasm_install_libsdl2() {
    local src=$1/src
    cp "$1"/include/*.h "$prefix/include"
    compile_library sdl2 "$2" -- "$src"/*.c \
        "$src"/{atomic,audio,cpuinfo,events,file,haptic,hidapi,joystick,locale,misc,power,render,sensor,stdlib}/*.c \
        "$src"/{thread,timer,video}/*.c "$src"/{audio,filesystem,joystick,locale,misc,power,video}/emscripten/*.c \
        "$src"/{audio/{disk,dummy},loadso/dlopen,render/{opengles2,software},sensor/dummy}/*.c \
        "$src"/{thread/generic,timer/unix,video/yuv2rgb}/*.c
}

wasm_libraries() {
    local target=wasm prefix=$wasm_prefix compiler=(emcc -sUSE_SDL=0) archiver=emar
    install_packages emscripten make cmake pkg-config libstb-dev fonts-play
    build_libraries wasm "${core_libraries[@]}" "${window_libraries[@]}"
}

# Builds a program as $wasm_build/bin/NAME.js and NAME.wasm.
wasm_program() {
    wasm_libraries
    echo "Building $1 for WebAssembly..." >&2
    if [[ ! -f $wasm_build/Makefile ]]; then
        PKG_CONFIG_PATH=$wasm_prefix/lib/pkgconfig EM_PKG_CONFIG_PATH=$wasm_prefix/lib/pkgconfig \
            quietly emcmake cmake -S "$root" -B "$wasm_build" -G 'Unix Makefiles' -DCMAKE_FIND_ROOT_PATH="$wasm_prefix" \
            -DCMAKE_C_FLAGS=-sUSE_SDL=0 -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG'
    fi
    quietly cmake --build "$wasm_build" --target "$1" --parallel "$(getconf _NPROCESSORS_ONLN)"
}
