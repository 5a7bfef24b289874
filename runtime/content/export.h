// Exports loaded content as one JSON value that needs no other file. Replays carry this value.
#pragma once

#include "content/content.h"

// Returns a value as JSON, with its members in their order. The caller owns it.
json_t *content_export_value(const Node *node);

// Returns every table except the interface's, with mods merged and `extends` expanded. ContentRequest.recorded loads
// the result. The caller owns it.
json_t *content_export(const Content *content);

// Returns the difference between two exports: each entry that differs, and null for each that is gone. The caller owns
// the result. Returns NULL if there is no difference.
json_t *content_export_changes(const json_t *before, const json_t *after);

// Returns a copy of an export with such changes applied. The copy shares entries with both arguments.
json_t *content_export_apply(const json_t *before, const json_t *changes);
