# shellcheck shell=bash
# Defines a function that fetches a library's source from Debian, for platforms for which Debian has no binary. The
# sources and their builds are cached outside the checkout, so that a new checkout does not build them again.

cache=${STARCRYPT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/starcrypt}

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
        if ! (cd "$work" && "${apt[@]}" source "$package" &>/dev/null); then
            echo "The newest source of $package could not be fetched; trying the one in $release..." >&2
            (cd "$work" && quietly "${apt[@]}" source "$package/$release") || return
        fi
        mv "$work"/*/ "$folder"
        rm -r "$work"
    fi
    echo "$folder"
}
