// JSON as people write it: UTF-8 with or without a byte order mark, comments and trailing commas.
#pragma once

#include "content/loader.h"

// Parses `size` bytes, which must be followed by a zero and live as long as the loader's arena. `label` gives the
// source's name and whether it is supplied. A text with nothing in it gives a null node; a broken one is reported, and
// gives NULL.
Node *parse_text(Loader *loader, Source label, const char *text, size_t size);

// The same as jansson's value, which the caller owns. `flags` are added to jansson's. `top` is set to its origin.
json_t *parse_json(Loader *loader, Source label, const char *text, size_t size, size_t flags, const Origin **top);

Node *parse_file(Loader *loader, Source label, const char *path);

// A copy of a text that has parsed, with its byte order mark, comments and trailing commas blanked.
const char *parse_blank(Arena *arena, const char *text);

// The offset after the comment at `at`; `at` itself if there is none, and 0 if it never ends.
size_t parse_skip_comment(const char *text, size_t at);
