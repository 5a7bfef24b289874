#include "render/feel.h"

#include "base/trig.h"
#include "combat/bullets_controller.h"
#include "kit/rules/object_words.h"
#include "look/string_table.h"
#include "modes/dungeon/dungeon.h"
#include "modes/scene/scene.h"
#include "world/blueprint.h"
#include "world/transform.h"

#include <string.h>

// The share of a shake that is left after a step.
#define SHAKE_DECAY 0.88F

// A ship leans fully at this speed sideways, and turns its nose only above the second.
#define FULL_LEAN_SPEED 4.0F
#define TURNING_SPEED 1.6F

// The share of the way to its new lean or heading that a ship goes in a step.
#define AGILITY 0.18F

static const Vec2 facing_down = {0, 1};

void feel_open(Feel *feel, const Content *content, const Comfort *comfort)
{
    memset(feel, 0, sizeof *feel);
    feel->comfort = comfort;
    feel->bearings = ARENA_NEW(&feel->arena, Bearing, game_def(content)->limits.objects);
}

void feel_close(Feel *feel)
{
    arena_free(&feel->arena);
}

void feel_clear(Feel *feel)
{
    feel->bursts.count = feel->trails.count = 0;
    feel->pop_ups = (PopUps){0};
    feel->screen_flash = (FadingFlash){0};
    feel->shake = 0;
    feel->shake_offset = (Vec2){0, 0};
    memset(feel->bearings, 0, (size_t)feel->bearing_count * sizeof(Bearing));
}

Bearing feel_bearing(const Feel *feel, ObjectId id)
{
    Bearing known = feel->bearings[id.index];
    return known.generation == id.generation ? known : (Bearing){.generation = id.generation, .heading = facing_down};
}

Color feel_flash_color(const Feel *feel, FadingFlash flash)
{
    int32_t left = flash.flash.steps - (feel->clock - flash.since);
    return left > 0 && feel->comfort->flashes ? color_fade(flash.flash.color, (float)left / (float)flash.flash.steps)
                                              : 0;
}

static void leave_trail(Feel *feel, const Content *content, int32_t trail, int32_t age, Vec2 position)
{
    if (trail != NONE && age % effect_get(content, trail)->every == 0) {
        particles_emit(&feel->trails, content, effect_get(content, trail), position);
    }
}

static void follow_objects(Feel *feel, const World *world)
{
    int32_t count = world->object_pool->count;
    feel->bearing_count = count > feel->bearing_count ? count : feel->bearing_count;
    for (int32_t slot = 0; slot < count; slot++) {
        const Object *object = &world->objects[slot];
        ObjectId id = {slot, object->generation};
        Bearing *bearing = &feel->bearings[slot];
        *bearing = feel_bearing(feel, id);
        if (object->blueprint == NONE || !object->traits.visible || !world->awake[slot]) {
            continue;
        }
        Vec2 velocity = transform_travel(world, id);
        float speed = vec_length(velocity);
        bearing->lean = float_mix(bearing->lean, float_clamp(velocity.x / FULL_LEAN_SPEED, -1, 1), AGILITY);
        bearing->heading =
            vec_mix(bearing->heading, speed > TURNING_SPEED ? vec_scale(velocity, 1 / speed) : facing_down, AGILITY);
        leave_trail(feel, world->content, blueprint_get(world->content, object->blueprint)->flair.trail,
                    world->state->step - object->born, transform_previous(world, id));
    }
}

static void follow_bullets(Feel *feel, const World *world)
{
    const Pool *shots = world_pool(world, &shot_pool);
    Bullets bullets = bullets_of(world);
    bool has_trails = false;
    for (int32_t i = 0; i < shots->count; i++) {
        has_trails |= weapon_get(world->content, ((const Shot *)pool_at(shots, i))->weapon)->trail != NONE;
    }
    for (int32_t i = 0; has_trails && i < bullets.count && feel->trails.count < PARTICLES_MAX; i++) {
        const Shot *shot = pool_at(shots, bullets.shot[i]);
        leave_trail(feel, world->content, weapon_get(world->content, shot->weapon)->trail,
                    world->state->step - bullets.born[i],
                    (Vec2){bullets.x[i] - bullets.vx[i], bullets.y[i] - bullets.vy[i]});
    }
}

static void play_effect(Feel *feel, const World *world, const EffectDef *effect, const Event *event)
{
    particles_emit(&feel->bursts, world->content, effect, event->position);
    feel->shake = float_max(feel->shake, effect->shake);
    if (effect->screen_flash.steps > 0) {
        feel->screen_flash = (FadingFlash){effect->screen_flash, feel->clock};
    }
    if (effect->pop_up.text[0]) {
        const char *text = strings_translate(world->content, feel->comfort->language, effect->pop_up.text);
        pop_ups_add(&feel->pop_ups, &effect->pop_up, text, event->amount, event->position);
    }
    if (effect->object_flash.steps > 0 && object_exists(world, event->object)) {
        // Under steady fire it flickers, rather than staying washed out.
        FadingFlash *flash = &feel->bearings[event->object.index].flash;
        if (feel->clock - flash->since >= 2 * flash->flash.steps || effect->object_flash.steps > flash->flash.steps) {
            *flash = (FadingFlash){effect->object_flash, feel->clock};
        }
    }
}

void feel_age(Feel *feel)
{
    feel->clock++;
    particles_step(&feel->bursts);
    particles_step(&feel->trails);
    pop_ups_step(&feel->pop_ups);
    feel->shake_offset =
        vec_scale(trig_direction(random_float(&feel->bursts.random, 0, 360)), feel->shake * feel->comfort->shake);
    feel->shake = feel->shake > 0.2F ? feel->shake * SHAKE_DECAY : 0;
}

void feel_step(Feel *feel, const World *world)
{
    feel_age(feel);
    if (world->event_count > 0 && world->events[world->event_count - 1].type == &scene_event) {
        feel_clear(feel);
        feel->camera = (Camera){0};
        camera_follow(&feel->camera, world, scene_now(world));
        return;
    }
    for (int32_t i = 0; i < world->event_count; i++) {
        if (world->events[i].type == &room_event) {
            feel_clear(feel);
        }
    }
    if (scene_state(world)->scene != NONE) {
        camera_follow(&feel->camera, world, scene_now(world));
    }
    if (world->state->status == STATUS_PLAYING) {
        follow_objects(feel, world);
        follow_bullets(feel, world);
    }
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        feel->shake = event->type == &shake_event ? float_max(feel->shake, event->amount) : feel->shake;
        if (cue_index(event->effect) != NONE) {
            play_effect(feel, world, effect_get(world->content, cue_index(event->effect)), event);
        }
    }
}
