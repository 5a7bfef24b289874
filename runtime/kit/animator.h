// The `animator` component plays clips of a sprite's frames. A clip can run actions on its frames, and move the object.
// Each animation of the object's sheet is a clip, beside those that the animator lists.
//
// The animator plays the first item of `choose` whose conditions are true, or else the clip that has the name of the
// object's state, or else `default`. It runs after objects have moved and before hitboxes hit, so a hitbox that a frame
// pulses hits on that frame.
#pragma once

#include "kit/rules/language.h"

typedef struct {
    Component base;
    int32_t def;    // in animator_table
    int32_t clip;   // in clip_table, or NONE
    int32_t time;   // the steps since the clip began
    Flag is_played; // animator_play started the clip, so no other clip is chosen until it ends
} Animator;

extern const ComponentType animator_component;

// These tables hold the names of all animators' clips, and each animator's settings under its path in the content.
extern const TableType clip_table, animator_table;

// Plays a clip of clip_table once from its start. Returns false if the animator has no such clip.
bool animator_play(const World *world, Animator *animator, int32_t clip);

// Adds the component and its rule words to a schema.
void animator_declare(Schema *schema);
