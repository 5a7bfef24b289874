// Keeps what a game's events and motion leave on the screen: particles, trails, flashes, pop-ups, shake, leaning ships
// and the camera's place.
//
// None of this is state, and it only reads the world.
#pragma once

#include "render/particles.h"
#include "render/pop_ups.h"
#include "world/world.h"

// These options say how the player wants the game shown.
typedef struct {
    float shake; // a share of what the effects ask for
    Flag flashes, high_contrast;
    int32_t language;
} Comfort;

typedef struct {
    Flash flash;
    int32_t since; // by VisualEffects.clock
} FadingFlash;

// Holds what is remembered about the object in a slot.
typedef struct {
    int32_t generation;
    FadingFlash flash;
    float lean;                    // from -1 for hard left to 1
    Vec2 heading;                  // where its nose points
    Vec2 stretch;                  // its scale in the last step, without the signs
    bool has_moved_x, has_moved_y; // since it was first seen; growing and shrinking count too
} ObjectEffects;

// Where the view looks, in a mode whose view moves. A zeroed Camera has not been placed yet.
typedef struct {
    bool is_placed;
    Vec2 anchor; // the middle of the dead zone
    Vec2 lead;
    Vec2 focus, previous;
} Camera;

typedef struct VisualEffects {
    const Comfort *comfort;
    int32_t clock;            // steps watched; it goes on after a game has ended
    Particles bursts, trails; // apart, as trails lie under the ships and must not crowd out an explosion
    PopUps pop_ups;
    FadingFlash screen_flash;
    float shake;
    Vec2 shake_offset;
    Camera camera;
    Rect view; // what a camera shows, while a world is drawn through one; otherwise zero
    ObjectEffects *objects;
    int32_t object_count;
} VisualEffects;

// `arena` and `comfort` must outlive the effects.
void visual_effects_open(VisualEffects *effects, Arena *arena, const Content *content, const Comfort *comfort);

// Drops the effects of another game, or of another moment in this one. The camera stays, and catches up by itself.
void visual_effects_clear(VisualEffects *effects);

// Moves the effects on by a step.
void visual_effects_age(VisualEffects *effects);

// Call this after each step. It moves the effects on, and starts those of the step's events.
void visual_effects_step(VisualEffects *effects, const World *world);

// Returns an object's effects. An object that has not been watched yet has none, and does not lean.
ObjectEffects visual_effects_of(const VisualEffects *effects, ObjectId id);

// Returns the colour that is left of a flash. It is transparent when the flash is over, and for a player who has turned
// flashes off.
Color visual_effects_flash_color(const VisualEffects *effects, FadingFlash flash);

// Returns the point between an object's last two places, sunk onto any slope that it stands on.
Vec2 visual_effects_place(const World *world, ObjectId id, float between);

// Returns how far an object's `scrollFactor` moves it, while the view is shaken by `shake`.
Vec2 visual_effects_parallax(const VisualEffects *effects, const World *world, ObjectId id, Vec2 shake);

// Returns where an object is drawn, which is the sum of those two.
Vec2 visual_effects_position(const VisualEffects *effects, const World *world, ObjectId id, float between);
