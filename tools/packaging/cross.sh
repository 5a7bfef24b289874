# shellcheck shell=bash
# Defines functions that build with Debian's cross compilers. A target is `windows` or `aarch64`.
# Its libraries are static.

# shellcheck source=tools/packaging/sources.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/sources.sh"

declare -A cross_triplet=([windows]=x86_64-w64-mingw32 [aarch64]=aarch64-linux-gnu)
declare -A cross_system=([windows]=Windows [aarch64]=Linux)
declare -A cross_packages=([windows]="gcc-mingw-w64-x86-64-win32" [aarch64]="gcc-aarch64-linux-gnu libc6-dev-arm64-cross")

# cross_configure TARGET SOURCE BUILD [CMAKE OPTION]... configures a CMake project for the target.
cross_configure() {
    local triplet=${cross_triplet[$1]} prefix=$cache/$1
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH='' quietly cmake -S "$2" -B "$3" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_SYSTEM_NAME="${cross_system[$1]}" -DCMAKE_SYSTEM_PROCESSOR="${triplet%%-*}" \
        -DCMAKE_C_COMPILER="$triplet-gcc" -DCMAKE_EXE_LINKER_FLAGS=-static -DCMAKE_PREFIX_PATH="$prefix" "${@:4}"
}

cross_install_with_cmake() {
    local target=$1 source=$2 work=$3
    cross_configure "$target" "$source" "$work" -DCMAKE_INSTALL_PREFIX="$cache/$target" -DCMAKE_INSTALL_LIBDIR=lib "${@:4}"
    quietly cmake --build "$work" --target install --parallel "$(getconf _NPROCESSORS_ONLN)"
}

# zlib's CMake files need the win32 folder, which Debian's source leaves out. The configure script works
# without that folder.
cross_install_zlib() {
    local triplet=${cross_triplet[$1]}
    (cd "$3" && CC="$triplet-gcc" AR="$triplet-ar" RANLIB="$triplet-ranlib" quietly "$2/configure" --static --prefix="$cache/$1")
    quietly make -C "$3" install
}

# cross_libraries TARGET PACKAGE... installs the target's compiler, and builds those libraries that the cache lacks.
cross_libraries() {
    local target=$1 package source work
    # shellcheck disable=SC2086 # a list of names
    install_packages make cmake pkg-config libstb-dev ${cross_packages[$target]}
    for package in "${@:2}"; do
        if [[ -e $cache/$target/$package.built ]]; then
            continue
        fi
        source=$(library_source "$package")
        echo "Building $package for $target..." >&2
        work=$cache/$target/building
        rm -rf "$work"
        mkdir -p "$work"
        case $package in
        zlib) cross_install_zlib "$target" "$source" "$work" ;;
        jansson)
            # The flag selects MinGW's printf and strtod, which treat numbers as glibc does. Those of Windows do not.
            cross_install_with_cmake "$target" "$source" "$work" -DCMAKE_C_FLAGS=-D__USE_MINGW_ANSI_STDIO=1 \
                -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON
            ;;
        libsdl2)
            # SDL asks for a C++ compiler, but has no C++ to compile.
            cross_install_with_cmake "$target" "$source" "$work" -DSDL_SHARED=OFF -DSDL_TEST=OFF \
                -DCMAKE_CXX_COMPILER="${cross_triplet[$target]}-gcc" -DCMAKE_CXX_COMPILER_FORCED=ON
            # The programs do not use SDL's main function, and most of them need a console.
            sed -i -E 's/ (-lmingw32|-mwindows|-lSDL2main|-Dmain=SDL_main)//g' "$cache/$target/lib/pkgconfig/sdl2.pc"
            ;;
        libsdl2-mixer)
            cross_install_with_cmake "$target" "$source" "$work" -DBUILD_SHARED_LIBS=OFF -DSDL2MIXER_VORBIS=STB \
                -DSDL2MIXER_{SAMPLES,CMD,FLAC,MOD,MP3,MIDI,OPUS}=OFF
            # SDL_mixer installs a pkg-config file only for its shared library.
            printf '%s\n' 'Name: SDL2_mixer' 'Description: SDL2_mixer' 'Version: 2' 'Requires: sdl2' 'Libs: -lSDL2_mixer' \
                >"$cache/$target/lib/pkgconfig/SDL2_mixer.pc"
            ;;
        esac
        rm -r "$work"
        touch "$cache/$target/$package.built"
    done
}
