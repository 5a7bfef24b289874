# Says where `cmake --install` and CPack put each file. No installed file names the prefix, so the install can be moved.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
set(home bin)
cmake_path(APPEND home "${STARCRYPT_HOME_PATH}")
cmake_path(NORMAL_PATH home)

install(TARGETS ${programs} DESTINATION bin)

foreach(folder base content images sounds starters schema)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION ${home} FILES_MATCHING
          REGEX "\\.(json|png|wav|ogg|md)$" REGEX "/[.#~][^/]*$" EXCLUDE)
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${home})
if(build_home)
  install(DIRECTORY ${build_home}/default-font DESTINATION ${home})
endif()

file(READ ${PROJECT_SOURCE_DIR}/LICENSE license)
file(GENERATE OUTPUT copyright CONTENT
     "${license}\nThe font in ${home}/default-font/ has a licence of its own, in the file LICENSE beside it.\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright ${PROJECT_SOURCE_DIR}/README.md
              ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md DESTINATION share/doc/starcrypt)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples DESTINATION share/doc/starcrypt
        FILES_MATCHING REGEX "\\.(md|png|jpg|webp|json|c|txt)$" REGEX "/([.#~][^/]*|build(-[^/]*)?)$" EXCLUDE)

if(STARCRYPT_WINDOW)
  install(FILES starcrypt.desktop DESTINATION share/applications)
  install(FILES ${PROJECT_SOURCE_DIR}/images/ui/icon.png DESTINATION share/icons/hicolor/256x256/apps
          RENAME starcrypt.png)
endif()

# A manual page needs its program to run here.
if(NOT CMAKE_CROSSCOMPILING)
  foreach(program IN LISTS programs)
    add_custom_command(
      OUTPUT ${program}.6.gz
      COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> "-DALL=${programs}" -DVERSION=${PROJECT_VERSION} -P
              ${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake
      DEPENDS ${program} manual.cmake
      VERBATIM)
    list(APPEND manuals ${CMAKE_CURRENT_BINARY_DIR}/${program}.6.gz)
  endforeach()
  add_custom_target(starcrypt_manuals ALL DEPENDS ${manuals})
  install(FILES ${manuals} DESTINATION share/man/man6)
endif()

include(library.cmake)
include(deb.cmake)
