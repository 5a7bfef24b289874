// Loaded content as one JSON value that needs no other file, for replays to carry.
#pragma once

#include "content/content.h"

// Every table but those of the interface, with mods merged and `extends` expanded. ContentRequest.recorded loads it.
// The caller owns it.
json_t *content_export(const Content *content);

// What an edit did to an export: each entry that differs, or null for one that is gone. The caller owns it. Gives NULL
// if there is no difference.
json_t *content_export_changes(const json_t *before, const json_t *after);

// A copy of an export with such changes made. It shares the entries of both.
json_t *content_export_apply(const json_t *before, const json_t *changes);
