// How a field is put into words, so that the schema, the reference and `show` all say the same of it.
#pragma once

#include "modding/catalog.h"

typedef struct {
    double min, max;
} Bounds;

// What the loader lets a number be.
Bounds field_words_bounds(const Field *field);

// Such as "whole number" or "list of ids in `enemies`". With `links`, tables and shapes are named by Markdown links
// into the reference; it is NULL for plain text.
const char *field_words_type(Arena *arena, const Field *field, const Catalog *links);

// Such as "0 to 1,000" or "up to 8 items", or "" if there is no limit worth saying.
const char *field_words_range(Arena *arena, const Field *field);

// The default as JSON, or NULL if no value says it: the field is needed, is empty, or follows from others.
const char *field_words_default(Arena *arena, const Field *field);

// The help's own words for a default that follows from other fields, such as "By default the id.", or NULL.
const char *field_words_fallback(const Field *field);

// The help, and then all of the above, in sentences.
const char *field_words_describe(Arena *arena, const Field *field);

// A Markdown link to the reference's heading with this text.
const char *field_words_link(Arena *arena, const char *label, const char *heading);

// A text, which must be UTF-8, as JSON.
const char *field_words_quote(Arena *arena, const char *text);
