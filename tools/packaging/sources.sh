# shellcheck shell=bash
# Defines a function that fetches a library's source from Debian, for platforms for which Debian has no binary. The
# sources and their builds are cached outside the checkout, so that a new checkout does not build them again.

cache=${STARCRYPT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/starcrypt}

# fetch_source PACKAGE APT... unpacks a source package, with Debian's patches, in the current folder. It leaves out the
# signature of the original archive, which some mirrors lack. apt checks each file against Debian's signed index.
fetch_source() {
    local part
    for part in tar diff dsc; do
        "${@:2}" source "--$part-only" "$1" || return
    done
    dpkg-source --no-check --no-copy --extract ./*.dsc
}

# Prints the folder of a Debian source package, such as libsdl2, after fetching it if it is missing. apt is given
# separate package lists for this, so the system's settings do not change.
library_source() {
    local package=$1 state=$cache/apt folder=$cache/sources/$1
    if [[ ! -d $folder ]]; then
        install_packages dpkg-dev
        echo "Fetching the source of $package..." >&2
        local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/none"
            -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o "APT::Sandbox::User=$(id -un)")
        mkdir -p "$state"/{none,lists/partial,cache} "$cache/sources"
        # shellcheck disable=SC2016 # apt expands the parentheses
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' 'Origin: Debian' |
            sort -u >"$state/sources.list"
        local work release
        work=$(mktemp -d "$cache/sources/.fetching-XXXXXX")
        release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
        quietly "${apt[@]}" update || return
        # A mirror may lack the source of a security update. The release's own version is then used.
        if ! (cd "$work" && fetch_source "$package" "${apt[@]}" &>/dev/null); then
            echo "The newest source of $package could not be fetched; trying the one in $release..." >&2
            rm -rf "${work:?}"/*
            (cd "$work" && quietly fetch_source "$package/$release" "${apt[@]}") || return
        fi
        mv "$work"/*/ "$folder"
        rm -r "$work"
    fi
    echo "$folder"
}
