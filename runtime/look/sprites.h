// The `sprites` table holds every picture that content names, with its logical size.
//
// A file needs to declare an entry only to change the defaults. Any other picture joins the table when it is first
// named.
#pragma once

#include "content/assets/sheets/grid.h"
#include "look/timing.h"

// The size of a sprite whose image is missing, and of a thing with no sprite.
#define SPRITE_STAND_IN_SIDE 24.0F

// What the simulation can learn of a sprite from the files under images/, apart from its size. A replay records this,
// so that it plays the same without those files.
typedef struct {
    int32_t frames;          // 0 unless the sprite is an animation, or all the cells of a grid
    LIST(int32_t) durations; // of the frames, in milliseconds; empty if `steps_per_frame` applies
    int32_t steps_per_frame; // 0 if neither the animation nor its sheet says
    Flag loops;
    Text sheet;            // the sprite whose animations are an animator's clips, or ""
    LIST(Text) animations; // if this sprite is such a sheet
} SpriteFacts;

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
    SheetGrid grid;
    SpriteFacts facts;
    Timing timing;
    Vec2 zoom;       // the size of a frame, divided by its size in the image
    Flag has_anchor; // if not, each frame keeps its own
    Flag is_begun;   // its frames have been made, or are being made
} SpriteDef;

extern const TableType sprite_table;

// Returns an entry of the table.
static inline const SpriteDef *sprite_get(const Content *content, int32_t sprite)
{
    return content_entry(content, &sprite_table, sprite);
}

// Returns the frame that a sprite shows at an age in steps.
static inline const Frame *sprite_frame(const SpriteDef *sprite, int32_t age)
{
    int32_t frame = timing_frame_in_step(&sprite->timing, age > 0 ? age : 0, sprite->frames.count, sprite->facts.loops);
    return &sprite->frames.items[frame];
}

// These work only while content loads. They add the sprite to the table if it is new, and report a problem at `where`.

// Returns the sheet with animations that a sprite is, or is a part of. Returns NULL if there is none.
const SpriteDef *sprite_find_sheet(Loader *loader, const Node *where, const SpriteDef *sprite);

// Returns the index of the sprite for one of a sheet's `facts.animations`.
int32_t sprite_find_animation(Loader *loader, const Node *where, const SpriteDef *sheet, const char *name);
