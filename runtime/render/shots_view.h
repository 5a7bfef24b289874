// Draws bullets, curved lasers and beams.
#pragma once

#include "combat/shots/bullets_controller.h"
#include "render/visual_effects.h"

typedef enum { SHOTS_OF_HERO, SHOTS_OF_OTHERS } ShotSide;

// Draws a bullet that has a sprite, or returns false to have it drawn as usual. `age` is in steps.
typedef bool BulletDrawer(SpriteRenderer *sprites, const Shot *shot, Pose pose, Vec2 heading, int32_t age);

// Holds what is needed to draw the shots of one frame.
typedef struct {
    SpriteRenderer *sprites;
    const VisualEffects *effects;
    const World *world;
    float between;
    BulletDrawer *draw_bullet; // may be NULL
} ShotsView;

void shots_view_draw(const ShotsView *view, ShotSide side);
