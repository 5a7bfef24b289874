# Installs the runtime's layers as static libraries, with the public headers, for find_package(Starcrypt).
include(CMakePackageConfigHelpers)
set(package_folder lib/cmake/Starcrypt)

install(TARGETS starcrypt_stb EXPORT core DESTINATION lib/starcrypt)
foreach(part core window)
  foreach(layer IN LISTS ${part}_layers)
    install(TARGETS starcrypt_${layer} EXPORT ${part} DESTINATION lib/starcrypt INCLUDES DESTINATION include/starcrypt)
  endforeach()
  if(${part}_layers)
    install(EXPORT ${part} NAMESPACE Starcrypt:: DESTINATION ${package_folder})
  endif()
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/runtime/cli/home_path.c DESTINATION ${package_folder})

file(GLOB_RECURSE all_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/runtime/*.h)
string(JOIN "," built_layers ${core_layers} ${window_layers})
add_custom_command(
  OUTPUT headers.copied
  COMMAND ${CMAKE_COMMAND} -DRUNTIME=${PROJECT_SOURCE_DIR}/runtime -DLAYERS=${built_layers}
          -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/include -P ${CMAKE_CURRENT_SOURCE_DIR}/public_headers.cmake
  COMMAND ${CMAKE_COMMAND} -E touch headers.copied
  DEPENDS ${all_headers} public_headers.cmake
  COMMENT "Copying the public headers"
  VERBATIM)
add_custom_target(starcrypt_headers ALL DEPENDS headers.copied)
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include/ DESTINATION include/starcrypt)

configure_package_config_file(StarcryptConfig.cmake.in StarcryptConfig.cmake INSTALL_DESTINATION ${package_folder}
                              PATH_VARS home)
write_basic_package_version_file(StarcryptConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/StarcryptConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/StarcryptConfigVersion.cmake
        DESTINATION ${package_folder})
