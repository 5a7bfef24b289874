# Turns the --help of PROGRAM into a manual page in the working directory. ALL lists the programs of this VERSION.
cmake_minimum_required(VERSION 3.21)

set(purpose_starcrypt "play and edit shooters, dungeons and platformers")
set(purpose_starcrypt-sim "play a game without window or sound")
set(purpose_starcrypt-validate "check a pack or a mod")
set(purpose_starcrypt-mod "start, look into and bundle mods and packs")

cmake_path(GET PROGRAM FILENAME name)
execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\\" "\\e" help "${help}")
string(REPLACE "-" "\\-" help "${help}")
string(REPLACE "'" "\\(aq" help "${help}")
string(REPLACE "\n." "\n\\&." help "${help}")
if(NOT help MATCHES "^Usage: ([^\n]+(\n[^\n]+)*)\n\n(.*)\n\nOptions:(.*)\n\nExamples:(.*)\n\nExit status: (.*)\n$")
  message(FATAL_ERROR "The help of ${name} lacks a part that its manual page needs")
endif()
set(synopsis "${CMAKE_MATCH_1}")
set(body "${CMAKE_MATCH_3}\n.SH OPTIONS${CMAKE_MATCH_4}")
set(examples "${CMAKE_MATCH_5}")
set(status "${CMAKE_MATCH_6}")

string(REGEX REPLACE "\n +" "\n.br\n" synopsis "${synopsis}")
string(REGEX REPLACE "\n +" "\n" examples "${examples}")
# An indented line is an option or a command, and its help after a gap.
string(REGEX REPLACE "\n+  ([^ ]+)( [^ ]+|)  +" "\n.TP\n\\\\fB\\1\\\\fI\\2\\\\fR\n" body "${body}")
string(REGEX REPLACE "\\.\n([a-z])" ".\n.br\n\\1" body "${body}")
string(REPLACE "\n\n" "\n.PP\n" body "${body}")

list(REMOVE_ITEM ALL ${name})
list(JOIN ALL " (6),\n.BR " others)
string(TOUPPER ${name} heading)
string(TIMESTAMP date "%Y-%m-%d" UTC)
file(WRITE ${name}.6 ".TH ${heading} 6 ${date} \"Starcrypt ${VERSION}\"
.nh
.ad l
.SH NAME
${name} \\- ${purpose_${name}}
.SH SYNOPSIS
${synopsis}
.SH DESCRIPTION
${body}
.SH EXAMPLES
.nf${examples}
.fi
.SH EXIT STATUS
${status}
.SH SEE ALSO
.BR ${others} (6)
.PP
The manual is in share/doc/starcrypt/ of the installation.
")
file(ARCHIVE_CREATE OUTPUT ${name}.6.gz PATHS ${name}.6 FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
