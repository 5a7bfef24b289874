# Finds the built-in modes, and lists their parts for the layers that need them, so that no C file has to name a mode.
#
# Each folder of runtime/modes/ is a mode. A layer keeps what it has for that mode in a folder of the same name.
file(GLOB mode_folders LIST_DIRECTORIES true CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/runtime/modes/*)
set(modes "")
foreach(folder IN LISTS mode_folders)
  if(IS_DIRECTORY ${folder})
    get_filename_component(mode ${folder} NAME)
    list(APPEND modes ${mode})
  endif()
endforeach()

# Adds an array of ModePart to a layer's library. For example,
#
#   add_mode_parts(autopilot PilotType pilot autopilot/autopilot.h)
#
# defines built_in_pilots. It has an item for `const PilotType dungeon_pilot` if the folder autopilot/dungeon/ exists.
function(add_mode_parts layer type part header)
  set(declarations "")
  set(items "")
  foreach(mode IN LISTS modes)
    if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/runtime/${layer}/${mode})
      string(APPEND declarations "extern const Mode ${mode}_mode;\nextern const ${type} ${mode}_${part};\n")
      string(APPEND items "    {&${mode}_mode, &${mode}_${part}},\n")
    endif()
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/built_in_${part}s.c)
  file(CONFIGURE OUTPUT ${source} CONTENT
       "#include \"${header}\"\n\n${declarations}\nconst ModePart built_in_${part}s[] = {\n${items}    {0},\n};\n")
  target_sources(starcrypt_${layer} PRIVATE ${source})
endfunction()
