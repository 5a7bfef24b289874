// Loaded content as one JSON value that needs no other file, for replays to carry.
#pragma once

#include "content/content.h"

// Every table but those of the interface, with mods merged and `extends` expanded. ContentRequest.recorded loads it.
// The caller owns it.
json_t *content_export(const Content *content);
