// The `animator` component: clips of a sprite's frames, with actions on frames and root motion.
//
// It plays the first of its `choose` that holds, or else the clip named as its object's state, or else `default`. It
// runs after things have moved and before they hit, so a hitbox that a frame pulses lands on that frame.
#pragma once

#include "kit/rules/language.h"

typedef struct {
    Component base;
    int32_t def;
    int32_t clip;   // in clip_table, or NONE
    int32_t time;   // steps into it
    Flag is_played; // by animator_play, which holds off the choosing until the clip ends
} Animator;

extern const ComponentType animator_component;

// The names of all animators' clips, and every animator's settings under their path.
extern const TableType clip_table, animator_table;

// Plays a clip once from its start, whatever would be chosen. Gives false if it has no such one.
bool animator_play(const World *world, Animator *animator, int32_t clip);

void animator_declare(Schema *schema);
