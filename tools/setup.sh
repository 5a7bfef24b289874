# shellcheck shell=bash
# Defines the functions that the other scripts use to install packages and build the programs. They print their
# progress to standard error, so that a program's own output can be piped.

root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(gcc libc6-dev make cmake pkg-config libsdl2-dev libvorbis-dev libflac-dev libmpg123-dev libjansson-dev zlib1g-dev libstb-dev
    libexpat1-dev libutf8proc-dev libzip-dev libfreetype-dev libharfbuzz-dev libfribidi-dev fonts-play)

# These commands install the same packages on systems without apt. docs/playing/installing.md has these commands too.
other_systems='  Fedora:   sudo dnf install gcc make cmake pkgconf-pkg-config SDL2-devel libvorbis-devel flac-devel mpg123-devel jansson-devel zlib-devel stb-devel \
                expat-devel utf8proc-devel libzip-devel freetype-devel harfbuzz-devel fribidi-devel liberation-sans-fonts
  Arch:     sudo pacman -S --needed gcc make cmake pkgconf sdl2-compat libvorbis flac mpg123 jansson zlib stb \
                expat libutf8proc libzip freetype2 harfbuzz fribidi ttf-liberation
  Homebrew: brew install cmake pkgconf sdl2 libvorbis flac mpg123 jansson zlib expat utf8proc libzip freetype harfbuzz fribidi
            git clone https://github.com/nothings/stb ~/stb && export CMAKE_INCLUDE_PATH=~/stb'

has_apt() {
    command -v dpkg-query >/dev/null && command -v apt-get >/dev/null
}

# Installs the given Debian packages, unless they are already installed.
install_packages() {
    if ! has_apt; then
        echo "This system has no apt. If the build fails, install your equivalents of: $*" >&2
        return
    fi
    local missing=() package as_root=()
    for package in "$@"; do
        # shellcheck disable=SC2016 # dpkg-query expands the braces
        if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    echo "Installing with apt: ${missing[*]}" >&2
    if ((EUID != 0)); then
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 || true # the install may work even if one source is unreachable
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 install -y -qq \
        --no-install-recommends "${missing[@]}" >&2
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    if ! output=$("$@" 2>&1); then
        echo "$output" >&2
        return 1
    fi
}

# Makes a release build of the given programs, in build/bin/.
build_programs() {
    if has_apt; then
        install_packages "${build_packages[@]}"
    fi
    if [[ ! -x $root/build/bin/$1 ]]; then
        echo "Building $1..." >&2
        if ! quietly cmake -S "$root" --preset release; then
            has_apt || printf '\nInstall what the build needs, and then try again:\n%s\n' "$other_systems" >&2
            return 1
        fi
    fi
    quietly cmake --build "$root/build" --target "$@" --parallel "$(getconf _NPROCESSORS_ONLN)"
}

# Builds the programs, then runs one in the caller's folder with the remaining arguments.
build_and_run() {
    local program=$1
    shift
    build_programs "$program" starcrypt_programs
    exec "$root/build/bin/$program" "$@"
}
