// Turns a player's input into an intent for an object. The `controls` component moves its object by that intent, and
// guns fire by it.
#pragma once

#include "world/component.h"

// The settings of the component.
typedef struct {
    Flag follows_pointer;
    float pointer_speed; // in pixels per step, or below 0 for the `speed` of the object's `motion`
} ControlsDef;

typedef struct {
    Component base;
    ControlsDef now;
} ControlsComponent;

// What a player wants an object to do in this step.
typedef struct {
    Vec2 steering; // each axis is from -1 to 1
    Vec2 aim;      // of any length, or zero if the player shows no direction
    bool has_destination;
    Vec2 destination; // where the pointer is, while the player steers by nothing else
    bool jumps, releases_jump;
    bool attacks;        // attack went down in this step
    bool fires;          // attack is held
    bool fires_by_stick; // the second stick is pushed far enough to fire
} Intent;

extern const ComponentType controls_component;

// Returns what the object's player (see player_concerned) wants the object to do. The object must exist. The aim
// follows the second stick, or else the pointer, or else the steering. If the object is dead, or a rule has switched
// off its `controls`, the intent holds only the aim.
Intent controls_intent(const World *world, ObjectId id);

// Adds the component, and the rule words that read input, to a schema.
void controls_declare(Schema *schema);
