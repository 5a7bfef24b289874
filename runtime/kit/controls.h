// Turns a player's input into an intent for an object. The `controls` component moves its object by that intent, and
// guns fire by it.
#pragma once

#include "world/component.h"

typedef struct {
    Flag follows_pointer;
    float pointer_speed; // below 0 for the `speed` of its motion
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
    bool fires_by_stick; // the second stick is pushed far enough to fire a weapon that it aims
} Intent;

extern const ComponentType controls_component;

// Returns the intent of the player whom an object concerns. The aim is along the second stick, or else toward the
// pointer, or else the way that the player steers. An object that is dead, or whose `controls` a rule has switched off,
// gets only the aim.
Intent controls_intent(const World *world, ObjectId id);

// Adds the component, and the rule words that read input, to a schema.
void controls_declare(Schema *schema);
