# Fails if a file names a mode outside that mode's own folders. The build runs this script for each layer.
#
#   FOLDER  the layer's folder
#   MODES   the names of the modes, with commas between them
#
# A file names the mode "dungeon" if it has any of these:
#   - an include from a folder called dungeon/
#   - an identifier with that word in it, such as dungeon_state, DungeonDef or ITEM_DUNGEONS
#   - the string "dungeon", except as a key in a field table or in an array called NAME_words or NAME_names
# Comments and longer strings may speak of any mode.
cmake_minimum_required(VERSION 3.21)

get_filename_component(runtime "${FOLDER}" DIRECTORY)
string(REPLACE "," ";" modes "${MODES}")

# Sets `lines` to the lines of a text, without the characters that would confuse a CMake list or hide a string's end.
function(split_lines text)
  string(REGEX REPLACE "\\\\[^\n]|\\\\|'\"'" " " text "${text}")
  string(REPLACE ";" "$" text "${text}")
  string(REPLACE "[" "(" text "${text}")
  string(REPLACE "]" ")" text "${text}")
  string(REPLACE "\n" ";" text "${text}")
  set(lines "${text}" PARENT_SCOPE)
endfunction()

# Sets `offender` to the part of a line that names one of the modes, or to nothing. `names` is a regular expression.
function(find_offender line names has_authors_words)
  set(offender "" PARENT_SCOPE)
  if(line MATCHES "^[ \t]*#[ \t]*include")
    if(line MATCHES "[/<\"](${names})/[^>\"]*")
      set(offender "${line}" PARENT_SCOPE)
    endif()
    return()
  endif()
  string(REGEX MATCHALL "\"[^\"]*\"|//.*|[A-Za-z_][A-Za-z0-9_]*" tokens "${line}")
  foreach(token IN LISTS tokens)
    string(REGEX REPLACE "([a-z0-9])([A-Z])" "\\1_\\2" words "${token}")
    string(TOLOWER "_${words}_" words)
    if((token MATCHES "^[A-Za-z_]" AND words MATCHES "_(${names})s?_")
       OR (token MATCHES "^\"(${names})\"$" AND NOT has_authors_words))
      set(offender "${token}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

file(GLOB_RECURSE files RELATIVE "${runtime}" "${FOLDER}/*.c" "${FOLDER}/*.h")
foreach(file IN LISTS files)
  string(REPLACE "/" ";" folders ${file})
  set(others ${modes})
  list(REMOVE_ITEM others ${folders})
  list(JOIN others "|" names)
  file(READ "${runtime}/${file}" text)
  string(TOLOWER "${text}" lower)
  if(NOT others OR NOT lower MATCHES "${names}")
    continue()
  endif()
  split_lines("${text}")
  set(number 0)
  set(has_authors_words FALSE)
  foreach(line IN LISTS lines)
    math(EXPR number "${number} + 1")
    if(line MATCHES "(Field [a-z_]+|_words|_names)\\([^)]*\\) = {")
      set(has_authors_words TRUE)
    endif()
    string(TOLOWER "${line}" lower)
    if(lower MATCHES "${names}")
      find_offender("${line}" "${names}" ${has_authors_words})
      if(NOT offender STREQUAL "")
        message(SEND_ERROR "Only a mode's own folders may name it. Ask the Mode or one of its parts instead:\n"
                           "  ${file}:${number}: ${offender}")
      endif()
    endif()
    if(line MATCHES "}[$]")
      set(has_authors_words FALSE)
    endif()
  endforeach()
endforeach()
