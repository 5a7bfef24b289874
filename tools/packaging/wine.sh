# shellcheck shell=bash
# Defines functions that start and stop Wine, with a private drive in the cache. Source this file after
# setup.sh and sources.sh.

export WINEPREFIX=${cache:?}/wine WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=' # no downloads, menu entries or debugger
export LC_ALL=C.UTF-8                                                     # how Wine reads names and arguments

# Starts Wine's server, so that each program starts quickly. Other scripts wait for a lock until this script exits.
wine_start() {
    install_packages wine wine64
    mkdir -p "$WINEPREFIX"
    exec 8>"$WINEPREFIX.lock"
    flock 8
    wineserver --wait
    wineserver --persistent=60 8>&-
    wine_is_ours=true
    wine wineboot </dev/null &>"$WINEPREFIX.log" 8>&-
}

wine_stop() {
    if [[ ${wine_is_ours-} ]]; then
        wineserver --kill
    fi
}
