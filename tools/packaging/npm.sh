# shellcheck shell=bash
# The tools that come from npm, at fixed versions and outside the tree.

# shellcheck source=tools/packaging/sources.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/sources.sh"

# Prints the node_modules folder that has NAME@VERSION, after installing it if need be.
npm_tool() {
    local folder=$cache/npm/$1
    if [[ ! -e $folder/installed ]]; then
        command -v npm >/dev/null || install_packages npm
        echo "Installing with npm: $1" >&2
        mkdir -p "$folder"
        quietly npm install --prefix "$folder" --ignore-scripts --no-audit --no-fund "$1" || return
        touch "$folder/installed"
    fi
    echo "$folder/node_modules"
}
