// Prints the last message of a program that cannot go on.
#include "base/fatal.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void fatal(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    fputs("starcrypt: ", stderr);
    vfprintf(stderr, pattern, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    abort();
}
