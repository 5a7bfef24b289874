// Draws a world, with the effects that its events have set off. It only reads the world.
#pragma once

#include "render/font.h"
#include "render/particles.h"
#include "world/world.h"

typedef struct DrawnObject DrawnObject;

typedef struct {
    Arena arena;
    Gallery *gallery;
    const Font *font;
    Particles particles;
    int32_t clock;          // steps watched; it goes on after a game has ended
    int32_t *flash_until;   // for each object's slot, by that clock
    DrawnObject *draw_list; // room for every object
} Stage;

void stage_open(Stage *stage, Gallery *gallery, const Font *font);
void stage_close(Stage *stage);

// Drops the effects of another game.
void stage_clear(Stage *stage);

// Call after each step: moves the effects on, and starts those of the step's events.
void stage_step(Stage *stage, const World *world);

// Draws everything in the field but its backdrop. `between` is how far the time is from the step before the last to the
// last, from 0 to 1.
void stage_draw(Stage *stage, const World *world, float between);

// Where an object is drawn.
Vec2 stage_position(const Stage *stage, const World *world, ObjectId id, float between);
