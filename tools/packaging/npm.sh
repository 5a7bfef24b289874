# shellcheck shell=bash
# Defines a function that installs a fixed version of a tool from npm, in a cache outside the checkout.

# shellcheck source=tools/packaging/sources.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/sources.sh"

# Prints the node_modules folder that has NAME@VERSION, after installing it if it is missing.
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
