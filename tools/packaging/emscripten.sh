# shellcheck shell=bash
# Defines functions that build for WebAssembly with Debian's Emscripten. That Emscripten cannot download its ports of
# the libraries, so they are compiled once from Debian's sources. They are compiled directly, because their own build
# systems would spend many minutes on probing the compiler.

# shellcheck source=tools/packaging/sources.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/sources.sh"

wasm_prefix=$cache/wasm
wasm_build=${root:?}/build-web
export NODE_PATH=/usr/share/nodejs # where emscripten's own scripts find their modules

# wasm_compile NAME VERSION ARGUMENT... installs a library and its pkg-config file. The arguments go to emcc.
wasm_compile() {
    local name=$1 work
    work=$(mktemp -d)
    (cd "$work" && quietly emcc -c -O2 -DNDEBUG -sUSE_SDL=0 -I"$wasm_prefix/include" "${@:3}")
    rm -f "$wasm_prefix/lib/lib$name.a"
    emar rcs "$wasm_prefix/lib/lib$name.a" "$work"/*.o
    rm -r "$work"
    printf '%s\n' "Name: $name" "Description: $name" "Version: $2" "Libs: \${pcfiledir}/../lib$name.a" \
        "Cflags: -I\${pcfiledir}/../../include" >"$wasm_prefix/lib/pkgconfig/$name.pc"
}

wasm_install_jansson() {
    cp "$1"/{src/jansson.h,android/jansson_config.h} "$wasm_prefix/include"
    printf '#define HAVE_%s 1\n' STDINT_H UNISTD_H >"$wasm_prefix/include/jansson_private_config.h"
    wasm_compile jansson "$2" -DHAVE_CONFIG_H "$1"/src/*.c
}

wasm_install_zlib() {
    cp "$1"/{zlib,zconf}.h "$wasm_prefix/include"
    wasm_compile zlib "$2" -DHAVE_UNISTD_H "$1"/*.c
}

wasm_install_libsdl2() {
    local src=$1/src
    cp "$1"/include/*.h "$wasm_prefix/include"
    wasm_compile sdl2 "$2" "$src"/*.c \
        "$src"/{atomic,audio,cpuinfo,events,file,haptic,hidapi,joystick,locale,misc,power,render,sensor,stdlib}/*.c \
        "$src"/{thread,timer,video}/*.c "$src"/{audio,filesystem,joystick,locale,misc,power,video}/emscripten/*.c \
        "$src"/{audio/{disk,dummy},loadso/dlopen,render/{opengles2,software},sensor/dummy}/*.c \
        "$src"/{thread/generic,timer/unix,video/yuv2rgb}/*.c
}

wasm_install_libsdl2-mixer() {
    cp "$1/include/SDL_mixer.h" "$wasm_prefix/include"
    wasm_compile SDL2_mixer "$2" -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB -I"$1/src" -I"$1/src/codecs" "$1"/src/*.c \
        "$1"/src/codecs/{load_aiff,load_voc,mp3utils,music_wav,music_ogg_stb}.c
}

wasm_libraries() {
    local package source
    install_packages emscripten make cmake pkg-config libstb-dev fonts-play
    mkdir -p "$wasm_prefix"/{include,lib/pkgconfig}
    for package in jansson zlib libsdl2 libsdl2-mixer; do
        if [[ ! -e $wasm_prefix/$package.built ]]; then
            source=$(library_source "$package")
            echo "Building $package for WebAssembly..." >&2
            "wasm_install_$package" "$source" "$(sed -n '1s/.*(\([0-9]*:\)\?\([0-9.]*[0-9]\).*/\2/p' "$source/debian/changelog")"
            touch "$wasm_prefix/$package.built"
        fi
    done
}

# Builds a program as $wasm_build/bin/NAME.js and NAME.wasm.
wasm_program() {
    wasm_libraries
    echo "Building $1 for WebAssembly..." >&2
    if [[ ! -f $wasm_build/Makefile ]]; then
        PKG_CONFIG_PATH=$wasm_prefix/lib/pkgconfig EM_PKG_CONFIG_PATH=$wasm_prefix/lib/pkgconfig \
            quietly emcmake cmake -S "$root" -B "$wasm_build" -G 'Unix Makefiles' -DCMAKE_PREFIX_PATH="$wasm_prefix" \
            -DCMAKE_C_FLAGS=-sUSE_SDL=0 -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG'
    fi
    quietly cmake --build "$wasm_build" --target "$1" --parallel "$(getconf _NPROCESSORS_ONLN)"
}
