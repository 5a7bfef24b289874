// What a game's events and motion leave on the screen: particles, trails, flashes, pop-ups, shake, leaning ships
// and the camera's place.
//
// None of it is state, and it only reads the world.
#pragma once

#include "render/particles.h"
#include "render/pop_ups.h"
#include "world/world.h"

// How the player wants the game shown.
typedef struct {
    float shake; // a share of what the effects ask for
    Flag flashes, high_contrast;
    int32_t language;
} Comfort;

typedef struct {
    Flash flash;
    int32_t since; // by the feel's clock
} FadingFlash;

// What is remembered of the object in a slot.
typedef struct {
    int32_t generation;
    FadingFlash flash;
    float lean;   // from -1 for hard left to 1
    Vec2 heading; // where its nose points
} Bearing;

// Where the view looks, in a mode whose view moves. A zeroed Camera has not been placed yet.
typedef struct {
    bool is_placed;
    Vec2 anchor; // the middle of the dead zone
    Vec2 lead;
    Vec2 focus, previous;
} Camera;

typedef struct {
    Arena arena;
    const Comfort *comfort;
    int32_t clock;            // steps watched; it goes on after a game has ended
    Particles bursts, trails; // apart, as trails lie under the ships and must not crowd out an explosion
    PopUps pop_ups;
    FadingFlash screen_flash;
    float shake;
    Vec2 shake_offset;
    Camera camera;
    Bearing *bearings;
    int32_t bearing_count;
} VisualEffects;

// `comfort` must outlive it.
void visual_effects_open(VisualEffects *effects, const Content *content, const Comfort *comfort);
void visual_effects_close(VisualEffects *effects);

// Drops the effects of another game, or of another moment in this one. The camera stays, and finds its own way.
void visual_effects_clear(VisualEffects *effects);

// Moves the effects on by a step.
void visual_effects_age(VisualEffects *effects);

// Call after each step: does that, and starts the effects of the step's events.
void visual_effects_step(VisualEffects *effects, const World *world);

// An object's bearing; a level one if it has not been watched yet.
Bearing visual_effects_bearing(const VisualEffects *effects, ObjectId id);

// What is left of a flash. It is transparent once that is over, and for a player who has turned flashes off.
Color visual_effects_flash_color(const VisualEffects *effects, FadingFlash flash);
