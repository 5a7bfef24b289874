// Prints JSON for people to read: a short value stays on one line, and a long value gets a line for each member.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

// Prints a value and a line break. A value is split if it would make its line longer than `width` characters.
void json_layout_print(json_t *json, size_t width, FILE *stream);
