# Describes the Debian package for CPack.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME starcrypt)
set(CPACK_PACKAGE_CONTACT "The Starcrypt authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shoot-'em-up, dungeon and platformer made of JSON")
set(CPACK_PACKAGE_DESCRIPTION
    "A shooter of 100 waves, a dungeon that is new with every seed, a platformer
and a sword adventure, on a runtime whose games are JSON files. It comes with
an editor, a validator, and the runtime as a C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS ${CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS cmake pkg-config libjansson-dev zlib1g-dev libexpat1-dev libutf8proc-dev
       libzip-dev libsdl2-dev libvorbis-dev libflac-dev libmpg123-dev libfreetype-dev libharfbuzz-dev
       libfribidi-dev)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
