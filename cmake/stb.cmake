# Compiles the stb libraries from their headers, as most systems ship nothing else of stb.
find_path(STARCRYPT_STB_FOLDER stb_image.h PATHS /usr/include /usr/local/include PATH_SUFFIXES stb
          NO_CMAKE_FIND_ROOT_PATH DOC "The folder with stb's headers")

# In 2023, stb_image_resize2.h took the place of stb_image_resize.h.
if(EXISTS "${STARCRYPT_STB_FOLDER}/stb_image_resize2.h")
  set(stb_resize image_resize2)
  set(stb_definitions -DSTARCRYPT_STB_RESIZE2)
else()
  set(stb_resize image_resize)
endif()

# Each library has a source file of its own, so a program links only those that it calls.
set(stb_sources "")
foreach(library image image_write ${stb_resize} rect_pack)
  if(NOT EXISTS "${STARCRYPT_STB_FOLDER}/stb_${library}.h")
    unset(STARCRYPT_STB_FOLDER CACHE) # The next run searches again.
    message(FATAL_ERROR "The header stb_${library}.h was not found. Install your system's package of stb, or clone "
                        "https://github.com/nothings/stb and set the environment variable CMAKE_INCLUDE_PATH to its folder.")
  endif()
  string(REPLACE resize2 resize macro STB_${library}_IMPLEMENTATION)
  string(TOUPPER ${macro} macro)
  set(source ${PROJECT_BINARY_DIR}/stb/${library}.c)
  file(CONFIGURE OUTPUT ${source} CONTENT "#define ${macro}\n#include <stb_${library}.h>\n")
  list(APPEND stb_sources ${source})
endforeach()

add_library(starcrypt_stb STATIC ${stb_sources})
set_target_properties(starcrypt_stb PROPERTIES EXPORT_NAME stb)
target_include_directories(starcrypt_stb SYSTEM PUBLIC $<BUILD_INTERFACE:${STARCRYPT_STB_FOLDER}>)
target_link_libraries(starcrypt_stb PUBLIC m)
# In every kind of build, stb is compiled as a system's library would be: optimised, with no warnings or sanitizers.
target_compile_options(starcrypt_stb PRIVATE -O2 -w $<$<BOOL:${STARCRYPT_SANITIZE}>:-fno-sanitize=all>)
