# The runtime's layers as static libraries, with their headers, for find_package(Starcrypt).
include(CMakePackageConfigHelpers)
set(package_folder lib/cmake/Starcrypt)

install(TARGETS starcrypt_stb EXPORT core DESTINATION lib/starcrypt)
foreach(part core window)
  foreach(layer IN LISTS ${part}_layers)
    install(TARGETS starcrypt_${layer} EXPORT ${part} DESTINATION lib/starcrypt INCLUDES DESTINATION include/starcrypt)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/runtime/${layer} DESTINATION include/starcrypt FILES_MATCHING PATTERN *.h)
  endforeach()
  if(${part}_layers)
    install(EXPORT ${part} NAMESPACE Starcrypt:: DESTINATION ${package_folder})
  endif()
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/runtime/cli/home.c DESTINATION ${package_folder})

configure_package_config_file(StarcryptConfig.cmake.in StarcryptConfig.cmake INSTALL_DESTINATION ${package_folder}
                              PATH_VARS home)
write_basic_package_version_file(StarcryptConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/StarcryptConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/StarcryptConfigVersion.cmake
        DESTINATION ${package_folder})
