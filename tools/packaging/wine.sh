# shellcheck shell=bash
# A Wine of our own, whose drive is kept in the cache. Source this after setup.sh and sources.sh.

export WINEPREFIX=${cache:?}/wine WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=' # no downloads, menu entries or debugger
export LC_ALL=C.UTF-8                                                     # how Wine reads names and arguments

# Starts it once, so that each program starts quickly. One script has it at a time, until wine_stop.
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
