// Reads what Aseprite adds to a JSON atlas: a duration for each frame, tags and slices.
#pragma once

#include "content/assets/assets.h"

typedef struct {
    const Node *node;
    const char *name;
    Frame frame;
} AsepriteFrame;

// Returns whether an atlas has tags, slices or durations, as those of Aseprite and of the tools that imitate it do.
bool aseprite_is_author_of(const Node *top);

// Puts frames in the order of their numbers, if their names differ only in a number. A tool that sorts the keys of
// a JSON file has put "man 10" before "man 2".
void aseprite_sort_by_number(AsepriteFrame *frames, int32_t count);

// Adds the sheet, its cells, its tags and its slices to the pictures. `frames` are in the timeline's order, and there
// must be at least one.
void aseprite_read(Loader *loader, const char *sheet, const Node *top, const AsepriteFrame *frames, int32_t count);
