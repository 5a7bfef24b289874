// The `sprites` table: every picture that content names, with its logical size.
//
// A picture needs an entry in a file only where the defaults won't do. The others join the table when first named.
#pragma once

#include "content/assets/assets.h"

// The size of a sprite whose image is missing, and of a thing with no sprite.
#define SPRITE_STAND_IN_SIDE 24.0F

typedef struct {
    Text id;
    float width, height, scale;
    Vec2 anchor;
    int32_t strip_frames;
    int32_t steps_per_frame;
    LIST(Frame) frames; // at least one; a frame whose `image` is NONE is drawn as a stand-in
    Vec2 size;          // of the first frame
} SpriteDef;

extern const TableType sprite_table;

static inline const SpriteDef *sprite_get(const Content *content, int32_t sprite)
{
    return content_entry(content, &sprite_table, sprite);
}

// The frame that a looping sprite shows at an age in steps.
static inline const Frame *sprite_frame(const SpriteDef *sprite, int32_t age)
{
    return &sprite->frames.items[(age > 0 ? age : 0) / sprite->steps_per_frame % sprite->frames.count];
}
