// Keeps the particles of effects. They have a random stream of their own, and are never saved or hashed.
#pragma once

#include "base/random.h"
#include "look/effects.h"
#include "render/sprite_renderer.h"

// Past this many, new particles are dropped.
enum { PARTICLES_MAX = 4096 };

typedef struct {
    const EffectLayer *layer;
    Vec2 position, velocity;
    float age; // below 0 while it is delayed
    float life, scale;
    float degrees, spin;
    int32_t frame;
} Particle;

// A zeroed Particles is empty and ready.
typedef struct {
    Particle items[PARTICLES_MAX];
    int32_t count;
    Random random;
} Particles;

void particles_emit(Particles *particles, const Content *content, const EffectDef *effect, Vec2 position);

void particles_step(Particles *particles);

// `between` is how far the time is from the step before the last to the last, from 0 to 1. `glare` scales the particles
// that add light. The oldest are left out where all would cover more than `most_pixels` of the output.
void particles_draw(const Particles *particles, SpriteRenderer *sprites, float between, float glare, float most_pixels);
