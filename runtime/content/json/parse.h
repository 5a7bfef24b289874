// Parses JSON as people write it: UTF-8 with or without a byte order mark, comments and trailing commas.
#pragma once

#include "content/loader.h"
#include "content/pack_file.h"

// Parses `size` bytes, which must be followed by a zero and live as long as the loader's arena. `label` says where the
// text comes from. Returns a null node for an empty text. Returns NULL after reporting a broken text.
Node *parse_text(Loader *loader, Source label, const char *text, size_t size);

// Works like parse_text, but returns jansson's value, which the caller owns. `flags` are passed on to jansson. `top`
// receives the value's origin.
json_t *parse_json(Loader *loader, Source label, const char *text, size_t size, size_t flags, const Origin **top);

// These read a file, and parse it as parse_text does.
Node *parse_pack_file(Loader *loader, Source label, const PackFile *file);
Node *parse_file(Loader *loader, Source label, const char *path);

// Returns a copy of a valid text with its byte order mark, comments and trailing commas replaced by spaces.
const char *parse_blank(Arena *arena, const char *text);

// Returns the offset after the comment at `at`. Returns `at` if no comment starts there, and 0 if the comment never
// ends.
size_t parse_skip_comment(const char *text, size_t at);
