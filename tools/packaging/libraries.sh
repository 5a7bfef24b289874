# shellcheck shell=bash
# Defines functions that build the libraries from Debian's sources, for a platform for which Debian has no binaries.
# Most are compiled directly, because their own build systems would spend many minutes on probing the compiler.
#
# A recipe is a function install_PACKAGE, which is given the package's source folder and version. It runs in an empty
# folder, and reads these variables, which cross.sh or emscripten.sh sets:
#
#   target     windows, aarch64 or wasm
#   prefix     the folder to install into
#   compiler   the C compiler and its options, as an array; it must also compile C++
#   archiver   the program that makes a static library
# shellcheck disable=SC2154 # those variables

# shellcheck source=tools/packaging/sources.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/sources.sh"

# shellcheck disable=SC2034 # other scripts read these
{
    core_libraries=(jansson zlib expat utf8proc libzip)
    window_libraries=(libsdl2 libogg libvorbis flac mpg123 freetype harfbuzz fribidi)
}

# compile_library NAME VERSION OPTION... -- SOURCE... installs a static library, and a pkg-config file of that name.
compile_library() {
    local name=$1 version=$2 options=(-c -O2 -DNDEBUG -w -ffunction-sections -fdata-sections -I. -I"$prefix/include")
    shift 2
    while [[ $1 != -- ]]; do
        options+=("$1")
        shift
    done
    printf '%s\0' "${@:2}" | quietly xargs -0 -n 8 -P "$(getconf _NPROCESSORS_ONLN)" "${compiler[@]}" "${options[@]}"
    rm -f "$prefix/lib/lib${name#lib}.a"
    "$archiver" rcs "$prefix/lib/lib${name#lib}.a" ./*.o
    printf '%s\n' "Name: $name" "Description: $name" "Version: $version" "Libs: -L\${pcfiledir}/.. -l${name#lib}" \
        "Cflags: -I\${pcfiledir}/../../include" >"$prefix/lib/pkgconfig/$name.pc"
}

# A header that is installed must say that its library is static, or Windows looks for a DLL.
install_static_header() {
    { echo "#define $1"; cat "$2"; } >"$prefix/include/$(basename "$2")"
}

install_expat() {
    local lib=$1/expat/lib
    cp "$lib/expat.h" "$prefix/include"
    install_static_header XML_STATIC "$lib/expat_external.h"
    printf '#define %s\n' 'BYTEORDER 1234' 'XML_CONTEXT_BYTES 1024' XML_{GE,DTD,NS}' 1' >expat_config.h
    [[ $target == windows ]] || echo '#define XML_DEV_URANDOM' >>expat_config.h
    compile_library expat "$2" -DXML_STATIC -- "$lib"/xml{parse,role,tok}.c
}

install_utf8proc() {
    install_static_header UTF8PROC_STATIC "$1/utf8proc.h"
    compile_library libutf8proc "$2" -DUTF8PROC_STATIC -- "$1/utf8proc.c"
}

# This build can store and deflate. It has no other compression, and no encryption.
install_libzip() {
    local bits sources others='win32|uwp'
    cp "$1/lib/zip.h" "$prefix/include"
    {
        printf '%s\n' '#pragma once' '#include <inttypes.h>' '#define ZIP_STATIC' "#define LIBZIP_VERSION \"$2\""
        printf '#define %s\n' _Nullable _Nonnull
        for bits in 8 16 32 64; do
            echo "typedef int${bits}_t zip_int${bits}_t; typedef uint${bits}_t zip_uint${bits}_t;"
        done
        grep '^#define ZIP_U\?INT' "$1/cmake-zipconf.h.in"
    } >"$prefix/include/zipconf.h"
    {
        printf '#define HAVE_%s\n' FILENO FSEEKO FTELLO SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H UNISTD_H
        printf '#define %s\n' 'SIZEOF_OFF_T 8' 'SIZEOF_SIZE_T __SIZEOF_SIZE_T__'
    } >config.h
    # libzip takes its error messages from the comments in its header.
    {
        echo '#include "zipint.h"'
        echo 'enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };'
        echo "const char *const _zip_err_str[] = {$(sed -nE 's|^#define ZIP_ER_.*/\* . (.*) \*/|"\1",|p' "$1/lib/zip.h")};"
        echo "const int _zip_err_type[] = {$(sed -nE 's|^#define ZIP_ER_.*/\* (.) .*|\1,|p' "$1/lib/zip.h")};"
        echo 'const int _zip_nerr_str = sizeof _zip_err_str / sizeof _zip_err_str[0];'
    } >zip_err_str.c
    [[ $target != windows ]] || others='unix|uwp|mkstempm|stdio_named'
    mapfile -t sources < <(find "$1/lib" -name '*.c' | grep -vE "($others|crypto|winzip|bzip2|xz)[^/]*$")
    compile_library libzip "$2" -D_FILE_OFFSET_BITS=64 -I"$1/lib" -- "${sources[@]}" zip_err_str.c
    echo 'Requires: zlib' >>"$prefix/lib/pkgconfig/libzip.pc"
}

install_libogg() {
    mkdir -p "$prefix/include/ogg"
    cp "$1"/include/ogg/{ogg,os_types}.h "$prefix/include/ogg"
    sed -E 's/@INCLUDE_[A-Z_]+@/1/; s/@SIZE([0-9]+)@/int\1_t/; s/@USIZE([0-9]+)@/uint\1_t/' \
        "$1/include/ogg/config_types.h.in" >"$prefix/include/ogg/config_types.h"
    compile_library ogg "$2" -- "$1"/src/{bitwise,framing}.c
}

install_libvorbis() {
    mkdir -p "$prefix/include/vorbis"
    cp "$1"/include/vorbis/{codec,vorbisfile}.h "$prefix/include/vorbis"
    compile_library vorbisfile "$2" -Dalloca=__builtin_alloca -I"$1/lib" -- \
        "$1"/lib/{bitrate,block,codebook,envelope,floor0,floor1,info,lookup,lpc,lsp,mapping0,mdct,psy,registry}.c \
        "$1"/lib/{res0,sharedbook,smallft,synthesis,vorbisfile,window}.c
    echo 'Requires: ogg' >>"$prefix/lib/pkgconfig/vorbisfile.pc"
}

# A program for Windows that includes these headers must define FLAC__NO_DLL too.
install_flac() {
    local windows=()
    [[ $target != windows ]] || windows=("$1/src/share/win_utf8_io/win_utf8_io.c")
    mkdir -p "$prefix/include/FLAC"
    cp "$1"/include/FLAC/*.h "$prefix/include/FLAC"
    compile_library flac "$2" -DFLAC__NO_DLL -DFLAC__NO_ASM -DFLAC__HAS_OGG=0 -DHAVE_{LROUND,STDINT_H,INTTYPES_H,FSEEKO}=1 \
        -DPACKAGE_VERSION="\"$2\"" -I"$1/include" -I"$1/src/libFLAC/include" -- "${windows[@]}" \
        "$1"/src/libFLAC/{bitmath,bitreader,cpu,crc,fixed,format,lpc,md5,memory,stream_decoder}.c
    sed -i 's/^Cflags:/& -DFLAC__NO_DLL/' "$prefix/lib/pkgconfig/flac.pc"
}

# The game asks only for floats at the file's own rate, and reads the tags itself.
install_mpg123() {
    local src=$1/src
    cp "$src/libmpg123/fmt123.h" "$prefix/include"
    sed -E "s/@API_VERSION@/$(sed -n 's/^API_VERSION=//p' "$1/configure.ac")/; s/@BUILD_NO_LARGENAME@/1/
        s/@INCLUDE_STDLIB_H@/#include <stdlib.h>/; s|@INCLUDE_SYS_TYPE_H@|#include <sys/types.h>|" \
        "$src/libmpg123/mpg123.h.in" >"$prefix/include/mpg123.h"
    printf '#define %s 1\n' OPT_GENERIC REAL_IS_FLOAT IEEE_FLOAT GAPLESS FRAME_INDEX HAVE_STRERROR \
        HAVE_{DIRENT,INTTYPES,LIMITS,STDINT,STDIO,STDLIB,STRING,STRINGS,SYS_STAT,SYS_TYPES,UNISTD}_H \
        NO_{8BIT,32BIT,CATCHSIGNAL,DOWNSAMPLE,EQUALIZER,ERETURN,ERRORMSG,ICY,ID3V2,LAYER1,MOREINFO,NTOM,WARNING} >config.h
    # No file is larger than 64 MiB, so the limit of a 32-bit offset does for every platform.
    compile_library libmpg123 "$2" -DINDEX_SIZE=1000 -DOFF_MAX=0x7fffffff -I"$src" -I"$src/compat" -I"$src/libmpg123" -- \
        "$src"/compat/compat{,_str}.c \
        "$src"/libmpg123/{dct64,equalizer,format,frame,id3,index,layer2,layer3,libmpg123,optimize,parse,readers}.c \
        "$src"/libmpg123/{stringbuf,synth,synth_real,tabinit}.c
}

# This build reads TrueType and OpenType fonts, and no others.
install_freetype() {
    local config=$prefix/include/freetype/config
    cp -r "$1"/include/{ft2build.h,freetype} "$prefix/include"
    grep -E '(tt_driver|cff_driver|psaux|psnames|pshinter|sfnt|smooth|raster1)' "$1/include/freetype/config/ftmodule.h" \
        >"$config/ftmodule.h"
    sed -i -E '/^#define FT_CONFIG_OPTION_(USE_LZW|USE_ZLIB|ADOBE_GLYPH_LIST|MAC_FONTS|SVG)$/d' "$config/ftoption.h"
    compile_library freetype2 "$2" -Os -DFT2_BUILD_LIBRARY -- \
        "$1"/src/base/ft{system,init,debug,base,bbox,bitmap,glyph,mm,stroke,synth}.c \
        "$1"/src/{truetype/truetype,cff/cff,psaux/psaux,psnames/psnames,pshinter/pshinter,sfnt/sfnt}.c \
        "$1"/src/{smooth/smooth,raster/raster}.c
}

# HarfBuzz is written in C++, but with these options it needs no C++ library.
install_harfbuzz() {
    local without=(AAT ATEXIT BITMAP BUFFER_MESSAGE BUFFER_SERIALIZE BUFFER_VERIFY COLOR DRAW GETENV MATH MMAP OPEN SETLOCALE)
    [[ $target != wasm ]] || without+=(MT)
    cp "$1"/src/hb*.h "$prefix/include"
    compile_library harfbuzz "$2" -Os -fno-exceptions -fno-rtti -fno-threadsafe-statics "${without[@]/#/-DHB_NO_}" -- \
        "$1/src/harfbuzz.cc"
}

install_fribidi() {
    cp "$1"/lib/fribidi*.h "$prefix/include"
    printf '#define %s\n' FRIBIDI_LIB_STATIC 'FRIBIDI "fribidi"' 'FRIBIDI_NAME "FriBidi"' 'FRIBIDI_BUGREPORT ""' \
        "FRIBIDI_VERSION \"$2\"" 'FRIBIDI_INTERFACE_VERSION_STRING "4"' 'FRIBIDI_SIZEOF_INT 4' \
        >"$prefix/include/fribidi-config.h"
    compile_library fribidi "$2" -DHAVE_{STDLIB_H,STRING_H,STRINGIZE} -I"$1/lib" -- "$1"/lib/*.c
}

# build_libraries FAMILY PACKAGE... builds each library, unless the cache has one that the same recipe made. A function
# FAMILY_install_PACKAGE takes the place of the shared recipe.
build_libraries() {
    local package recipe stamp source version work=$prefix/building
    mkdir -p "$prefix"/{include,lib/pkgconfig}
    for package in "${@:2}"; do
        recipe=$1_install_$package
        declare -F "$recipe" >/dev/null || recipe=install_$package
        stamp=$(declare -f "$recipe" compile_library | sha256sum)
        if [[ -f $prefix/$package.built && $(<"$prefix/$package.built") == "$stamp" ]]; then
            continue
        fi
        source=$(library_source "$package")
        version=$(sed -nE '1s/.*\(([0-9]*:)?([0-9.]*[0-9]).*/\2/p' "$source/debian/changelog")
        echo "Building $package for $target..." >&2
        rm -rf "$work"
        mkdir "$work"
        pushd "$work" >/dev/null || return
        "$recipe" "$source" "$version"
        popd >/dev/null || return
        rm -r "$work"
        echo "$stamp" >"$prefix/$package.built"
    done
}

# copy_library_licenses FOLDER puts the licence of each library that a game contains into a file with its name.
copy_library_licenses() {
    local package
    for package in "${core_libraries[@]}" "${window_libraries[@]}"; do
        cp "$(library_source "$package")/debian/copyright" "$1/$package.txt"
    done
    cp /usr/share/doc/libstb-dev/copyright "$1/stb.txt"
    cp /usr/share/common-licenses/LGPL-2.1 "$1/LGPL-2.1.txt" # Debian's files for FriBidi and mpg123 refer to it.
}
