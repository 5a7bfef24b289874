// The `sprites` table holds every picture that content names, with its logical size.
//
// A file needs to declare an entry only to change the defaults. Any other picture joins the table when it is first
// named.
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
    Flag smooth;
    Flag has_smooth;    // if not, `game.pixelArt` decides
    LIST(Frame) frames; // at least one; a frame whose `image` is NONE is drawn as a placeholder
    Vec2 size;          // of the first frame
} SpriteDef;

extern const TableType sprite_table;

static inline const SpriteDef *sprite_get(const Content *content, int32_t sprite)
{
    return content_entry(content, &sprite_table, sprite);
}

// Returns the frame that a looping sprite shows at an age in steps.
static inline const Frame *sprite_frame(const SpriteDef *sprite, int32_t age)
{
    return &sprite->frames.items[(age > 0 ? age : 0) / sprite->steps_per_frame % sprite->frames.count];
}
