// Starts the effects of each step's events, and follows objects and bullets with trails.
#include "render/visual_effects.h"

#include "base/trig.h"
#include "combat/shots/bullets_controller.h"
#include "kit/motion.h"
#include "kit/rules/object_words.h"
#include "kit/solids.h"
#include "look/string_table.h"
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

void visual_effects_open(VisualEffects *effects, Arena *arena, const Content *content, const Comfort *comfort)
{
    assert(comfort);
    memset(effects, 0, sizeof *effects);
    effects->comfort = comfort;
    effects->objects = ARENA_NEW(arena, ObjectEffects, game_def(content)->limits.objects);
}

void visual_effects_clear(VisualEffects *effects)
{
    effects->bursts.count = effects->trails.count = 0;
    effects->pop_ups = (PopUps){0};
    effects->screen_flash = (FadingFlash){0};
    effects->shake = 0;
    effects->shake_offset = (Vec2){0, 0};
    memset(effects->objects, 0, (size_t)effects->object_count * sizeof(ObjectEffects));
}

ObjectEffects visual_effects_of(const VisualEffects *effects, ObjectId id)
{
    ObjectEffects known = effects->objects[id.index];
    return known.generation == id.generation ? known
                                             : (ObjectEffects){.generation = id.generation, .heading = facing_down};
}

Color visual_effects_flash_color(const VisualEffects *effects, FadingFlash flash)
{
    int32_t left = flash.flash.steps - (effects->clock - flash.since);
    return left > 0 && effects->comfort->flashes ? color_fade(flash.flash.color, (float)left / (float)flash.flash.steps)
                                                 : 0;
}

static void leave_trail(VisualEffects *effects, const Content *content, int32_t trail, int32_t age, Vec2 position)
{
    if (trail != NONE && age % effect_get(content, trail)->every == 0) {
        particles_emit(&effects->trails, content, effect_get(content, trail), position);
    }
}

static void note_movement(ObjectEffects *shown, const World *world, ObjectId id)
{
    Vec2 travel = transform_travel(world, id);
    Vec2 stretch = vec_abs(transform_world(world, id)->scale);
    bool has_grown = !vec_is_zero(shown->stretch) && !vec_is_zero(vec_subtract(stretch, shown->stretch));
    shown->has_moved_x |= has_grown || travel.x != 0;
    shown->has_moved_y |= has_grown || travel.y != 0;
    shown->stretch = stretch;
}

static void follow_objects(VisualEffects *effects, const World *world)
{
    int32_t count = world->object_pool->count;
    effects->object_count = count > effects->object_count ? count : effects->object_count;
    for (int32_t slot = 0; slot < count; slot++) {
        const Object *object = &world->objects[slot];
        ObjectId id = {slot, object->generation};
        ObjectEffects *shown = &effects->objects[slot];
        *shown = visual_effects_of(effects, id);
        if (world->game->pixel_art && !object->vacant) {
            note_movement(shown, world, id);
        }
        if (object->blueprint == NONE || !object->traits.visible || !world->awake[slot]) {
            continue;
        }
        Vec2 velocity = transform_travel(world, id);
        float speed = vec_length(velocity);
        shown->lean = float_mix(shown->lean, float_clamp(velocity.x / FULL_LEAN_SPEED, -1, 1), AGILITY);
        shown->heading =
            vec_mix(shown->heading, speed > TURNING_SPEED ? vec_scale(velocity, 1 / speed) : facing_down, AGILITY);
        leave_trail(effects, world->content, blueprint_get(world->content, object->blueprint)->motion_look.trail,
                    world->state->step - object->born, transform_previous(world, id));
    }
}

static void follow_bullets(VisualEffects *effects, const World *world, BulletKind kind)
{
    const Pool *shots = world_pool(world, &shot_pool);
    Bullets bullets = bullets_of(world, kind);
    bool has_trails = false;
    for (int32_t i = 0; i < shots->count; i++) {
        has_trails |= weapon_get(world->content, ((const Shot *)pool_at(shots, i))->weapon)->trail != NONE;
    }
    for (int32_t i = 0; has_trails && i < bullets.count && effects->trails.count < PARTICLES_MAX; i++) {
        const Shot *shot = pool_at(shots, bullets.shot[i]);
        leave_trail(effects, world->content, weapon_get(world->content, shot->weapon)->trail,
                    world->state->step - bullets.born[i],
                    (Vec2){bullets.x[i] - bullets.vx[i], bullets.y[i] - bullets.vy[i]});
    }
}

static void play_effect(VisualEffects *effects, const World *world, const EffectDef *effect, const Event *event)
{
    particles_emit(&effects->bursts, world->content, effect, event->position);
    effects->shake = float_max(effects->shake, effect->shake);
    if (effect->screen_flash.steps > 0) {
        effects->screen_flash = (FadingFlash){effect->screen_flash, effects->clock};
    }
    if (effect->pop_up.text[0] && (event->amount != 0 || !strstr(effect->pop_up.text, "{amount}"))) {
        char amount[32];
        snprintf(amount, sizeof amount, "%.7g", (double)event->amount);
        const char *text =
            strings_translate_count(world->content, effects->comfort->language, effect->pop_up.text, amount);
        pop_ups_add(&effects->pop_ups, &effect->pop_up, text, amount, event->position);
    }
    if (effect->object_flash.steps > 0 && object_exists(world, event->object)) {
        // Under steady fire it flickers, rather than staying washed out.
        FadingFlash *flash = &effects->objects[event->object.index].flash;
        if (effects->clock - flash->since >= 2 * flash->flash.steps ||
            effect->object_flash.steps > flash->flash.steps) {
            *flash = (FadingFlash){effect->object_flash, effects->clock};
        }
    }
}

void visual_effects_age(VisualEffects *effects)
{
    effects->clock++;
    particles_step(&effects->bursts);
    particles_step(&effects->trails);
    pop_ups_step(&effects->pop_ups);
    effects->shake_offset = vec_scale(trig_direction(random_float(&effects->bursts.random, 0, 360)),
                                      effects->shake * effects->comfort->shake);
    effects->shake = effects->shake > 0.2F ? effects->shake * SHAKE_DECAY : 0;
}

void visual_effects_step(VisualEffects *effects, const World *world)
{
    visual_effects_age(effects);
    if (world->state->status == STATUS_PLAYING) {
        follow_objects(effects, world);
        follow_bullets(effects, world, BULLETS_PLAIN);
        follow_bullets(effects, world, BULLETS_SCRIPTED);
    }
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        effects->shake = event->type == &shake_event ? float_max(effects->shake, event->amount) : effects->shake;
        if (cue_index(event->effect) != NONE) {
            play_effect(effects, world, effect_get(world->content, cue_index(event->effect)), event);
        }
    }
}

// A body rests on a slope by its corner, which would leave a picture's feet in the air. Returns the way to the ground.
static Vec2 sink_into_slope(const World *world, ObjectId id, Vec2 centre)
{
    const Motion *motion = component_get(world, id, &motion_component);
    if (!motion || !motion->contacts.on_floor || object_traits(world, id)->render.type != RENDER_SPRITE ||
        object_traits(world, id)->body.type != BODY_KINEMATIC) {
        return (Vec2){0, 0};
    }
    Vec2 half = transform_half_body(world, id);
    Vec2 up = motion_up(motion);
    Sweep probe = {.start = vec_subtract(centre, vec_scale(up, vec_dot(half, vec_abs(up)) - 1)),
                   .travel = vec_scale(up, -half.x - 2)};
    CastResult ground = solids_cast(world, &(CollisionFilter){.self = id, .up = up}, probe);
    return ground.is_hit && vec_dot(ground.normal, up) < 0.999F ? vec_add(vec_scale(probe.travel, ground.time), up)
                                                                : (Vec2){0, 0};
}

static Vec2 place_between(const World *world, ObjectId id, float between)
{
    return vec_mix(transform_previous(world, id), transform_world(world, id)->position, between);
}

Vec2 visual_effects_place(const World *world, ObjectId id, float between)
{
    ObjectId root = object_root(world, id);
    Vec2 sunk = world->terrain ? sink_into_slope(world, root, place_between(world, root, between)) : (Vec2){0, 0};
    return vec_add(place_between(world, id, between), sunk);
}

Vec2 visual_effects_parallax(const VisualEffects *effects, const World *world, ObjectId id, Vec2 shake)
{
    Vec2 moved = vec_subtract(shake, (Vec2){effects->view.left, effects->view.top});
    return vec_scale(moved, object_traits(world, id)->scroll_factor - 1);
}

Vec2 visual_effects_position(const VisualEffects *effects, const World *world, ObjectId id, float between)
{
    return vec_add(visual_effects_place(world, id, between),
                   visual_effects_parallax(effects, world, id, effects->shake_offset));
}
