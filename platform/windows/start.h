// Declares how a program starts on Windows. The linker makes the C library call start(), in tool.c or game.c, in place
// of main().
#pragma once

int start(int argc, char **argv) __asm__("__wrap_main");
int program_main(int argc, char **argv) __asm__("__real_main");

// Calls main() with streams that carry bytes unchanged, as on Linux, and with a console that shows them as UTF-8.
int streams_run_main(int argc, char **argv);
