# shellcheck shell=bash
# Defines functions that put a finished package in the output folder. They never overwrite another game's web or
# Windows package, and never leave a partly written package.

# Prints the id of the game in a web folder, or in a zip for the web or Windows, as JSON. Prints nothing for other paths.
packaged_id() {
    {
        if [[ -d $1 ]]; then
            cat -- "$1"/*/about.js
        else
            unzip -p "$1" '*/about.js' data/about.json
        fi 2>/dev/null || true
    } | sed 's/^export default \(.*\);$/\1/' | jq -c .id 2>/dev/null || true
}

# package_path BUNDLE_DIR OUTPUT_DIR NAME PLATFORM prints OUTPUT_DIR/NAME-PLATFORM, to which a zip adds ".zip". Two ids
# may give the same name. If another game's package has that name, a hash of this game's id goes after NAME.
package_path() {
    local id earlier path usual=$2/$3-$4
    id=$(jq -c .id "$1/about.json")
    for path in "$usual.zip" "$usual"; do
        earlier=$(packaged_id "$path")
        if [[ $earlier && $earlier != "$id" ]]; then
            echo "tools/package: ${path##*/} holds another game, whose id is $earlier, so this package gets another name" >&2
            echo "$2/$3-$(sha256sum <<<"$id" | cut -c -8)-$4"
            return
        fi
    done
    echo "$usual"
}

# deliver SOURCE DESTINATION replaces a file or folder with a copy of another, and prints its path. If the disk fills
# up, it fails and leaves the earlier DESTINATION unchanged.
deliver() {
    local staging status=0
    staging=$(mktemp -d "$(dirname -- "$2")/.packaging-XXXXXX") || return
    if cp -r -- "$1" "$staging/new"; then
        [[ ! -d $2 ]] || mv -- "$2" "$staging/old"
        mv -T -- "$staging/new" "$2" && echo "$2" || status=1
    else
        status=1
    fi
    rm -rf -- "$staging"
    return $status
}
