# shellcheck shell=bash
# Defines functions that build with Debian's cross compilers. A target is `windows` or `aarch64`.
# Its libraries are static.

# shellcheck source=tools/packaging/libraries.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/libraries.sh"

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

# The functions below are recipes, as libraries.sh describes.

cross_install_with_cmake() {
    cross_configure "$target" "$1" . -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib "${@:2}"
    quietly cmake --build . --target install --parallel "$(getconf _NPROCESSORS_ONLN)"
}

# zlib's CMake files need the win32 folder, which Debian's source leaves out. The configure script works
# without that folder.
cross_install_zlib() {
    CC=${compiler[0]} AR=$archiver RANLIB=${cross_triplet[$target]}-ranlib quietly "$1/configure" --static --prefix="$prefix"
    quietly make install
}

# The flag selects MinGW's printf and strtod, which treat numbers as glibc does. Those of Windows do not.
cross_install_jansson() {
    cross_install_with_cmake "$1" -DCMAKE_C_FLAGS=-D__USE_MINGW_ANSI_STDIO=1 -DJANSSON_BUILD_DOCS=OFF \
        -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON
}

cross_install_libsdl2() {
    cross_install_with_cmake "$1" -DSDL_SHARED=OFF -DSDL_TEST=OFF -DCMAKE_CXX_COMPILER="${cross_triplet[$target]}-g++"
    # The programs do not use SDL's main function, and most of them need a console.
    sed -i -E 's/ (-lmingw32|-mwindows|-lSDL2main|-Dmain=SDL_main)//g' "$prefix/lib/pkgconfig/sdl2.pc"
}

# cross_libraries TARGET PACKAGE... installs the target's compiler, and builds those libraries that the cache lacks.
cross_libraries() {
    local target=$1 prefix=$cache/$1 compiler=("${cross_triplet[$1]}-gcc") archiver=${cross_triplet[$1]}-ar
    # shellcheck disable=SC2086 # a list of names
    install_packages make cmake pkg-config libstb-dev ${cross_packages[$target]}
    build_libraries cross "${@:2}"
}
