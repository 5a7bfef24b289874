// Puts a field into words, so that the schema, the reference and `show` all describe it alike.
#pragma once

#include "modding/catalog.h"

// Returns a type such as "whole number" or "list of ids in `enemies`". With `links`, tables and shapes become Markdown
// links into the reference. Pass NULL for plain text.
const char *field_words_type(Arena *arena, const Field *field, const Catalog *links);

// Returns limits such as "0 to 1,000" or "up to 8 items", or "" if there is no limit worth mentioning.
const char *field_words_range(Arena *arena, const Field *field);

// Returns the default as JSON. Returns NULL if the field is required, is empty, or follows from other fields.
const char *field_words_default(Arena *arena, const Field *field);

// Returns the help's words for a default that follows from other fields, such as "By default the id.", or NULL.
const char *field_words_fallback(const Field *field);

// Returns the help, followed by all of the above in sentences.
const char *field_words_describe(Arena *arena, const Field *field);

// Returns a Markdown link to the reference's heading with this text.
const char *field_words_link(Arena *arena, const char *label, const char *heading);
