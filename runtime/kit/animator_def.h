// The settings of an `animator`, as the loader has read them: its clips, and how it chooses among them.
#pragma once

#include "kit/animator.h"
#include "look/sprites.h"

enum { MOST_FRAMES = 10000, LONGEST_FRAME = 10000, LATEST_TIME = MOST_FRAMES * LONGEST_FRAME + 1 };

typedef struct {
    int32_t frame;
    ActionList actions;
} FrameEvent;

typedef struct {
    Text id;
    int32_t sprite;
    int32_t first, frames, steps_per_frame;
    Flag loops;
    LIST(FrameEvent) events;
    LIST(Vec2) root_motion;
    int32_t name;  // in clip_table
    int32_t state; // the state with the same name in state_table, or NONE
    Timing timing; // of the sprite's frames
    Int64 start;   // the tick of `timing` at which the clip begins
    Int64 ticks;   // how long it lasts
    int32_t steps; // how many steps that takes
    int32_t cycle; // after this many steps, a loop begins exactly with a step again
} ClipDef;

typedef struct {
    int32_t clip;
    ConditionList conditions;
} ClipChoice;

typedef struct {
    LIST(ClipDef) listed;
    LIST(ClipDef) clips; // those that are listed, and then the other animations of the sheet
    LIST(ClipChoice) choices;
    int32_t fallback;
    int32_t sheet;
    Flag has_state_clips;
    int32_t index;
    const SpriteDef *ALIGNED_TO_4 source; // the sheet whose animations are clips, or NULL
    const Node *ALIGNED_TO_4 node;        // the animator's JSON
    const Node *ALIGNED_TO_4 keys;        // an object that has a key for each clip
} AnimatorDef;

#define FIELD_CLIP(...) FIELD_NAME(__VA_ARGS__, .table = &clip_table)

extern const Shape animator_def_shape;

// Adds the animations of the object's sheet to an AnimatorDef's clips, times each clip, and checks the clips' names.
void animator_def_complete(Loader *loader, const Node *node, const Traits *traits, void *settings);

// Reports a name that is not among the clips in an animator's settings. Either may be NULL, and nothing is checked
// then.
void animator_check_clip(Loader *loader, const void *settings, const Node *name);
