// Draws a world, with the effects that its events have set off. It only reads the world.
#pragma once

#include "render/shots_view.h"

typedef struct {
    int32_t slot;
    float depth, alpha;
} DrawnObject;

typedef struct WorldView WorldView;

// The ways in which a mode may draw its world differently. Any member may be NULL.
typedef struct {
    // Draws the first `count` objects of the draw list, which are sorted from back to front by their `depth`.
    void (*draw_objects)(WorldView *world_view, const void *context, int32_t count, float between);
    const void *context;
    BulletDrawer *draw_bullet;
    const SpriteDef *shield;       // over a hero who is safe for a moment; without it, the hero blinks
    const SpriteDef *hurtbox_mark; // on the hero's hurtbox
} WorldStyle;

struct WorldView {
    Arena arena;
    SpriteRenderer *sprites;
    const Font *font;
    VisualEffects effects;
    bool is_lean;           // see quality.h
    bool is_overview;       // in the editor, texts shrink with the zoom, however small they get
    DrawnObject *draw_list; // room for every object

    // Returns what an object's text shows. If it is NULL, that is the text as it is written.
    const char *(*word)(const void *context, const char *text, const World *world, ObjectId id);
    const void *word_context;
};

void world_view_open(WorldView *world_view, SpriteRenderer *sprites, const Font *font, const Comfort *comfort);
void world_view_close(WorldView *world_view);

// Draws everything in the field but its backdrop. `between` is how far the time is from the step before the last to the
// last, from 0 to 1.
void world_view_draw(WorldView *world_view, const World *world, float between);

// Does the same as world_view_draw, in a mode's own style.
void world_view_draw_with(WorldView *world_view, const World *world, float between, WorldStyle style);

// These two are for WorldStyle.draw_objects. The first sorts the draw list again, after its depths have been changed.
void world_view_sort(WorldView *world_view, int32_t count);
void world_view_draw_object(const WorldView *world_view, const World *world, const DrawnObject *drawn, Pose pose);

// Returns the picture that an object shows now, or NULL if it is a shape or a text.
const Frame *world_view_frame(const World *world, int32_t slot);
