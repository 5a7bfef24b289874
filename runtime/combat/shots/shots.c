// Stores the descriptions of shots, and announces the shots that are fired.
#include "combat/shots/shots.h"

#include "look/sprites.h"
#include "world/work.h"

const EventType shot_event = {.name = "shot", .object_key = "by", .detail_key = "weapon"};
const EventType blocked_event = {.name = "blocked", .detail_key = "weapon"};

static const Field extent_fields[] = {
    FIELD_POINT(Extent, half, "half", .help = "Half the width and height of the shot's box, in pixels."),
    FIELD_FLOAT(Extent, radius, "radius", .max = FIELD_LIMIT,
                .help = "How far the shot reaches beyond its box, in pixels."),
};

static const Shape extent_shape = {SHAPE(Extent, extent_fields)};

static const Field shot_fields[] = {
    FIELD_NAME(Shot, weapon, "weapon", .table = &weapon_table, .required = true,
               .help = "The weapon that fired the shot."),
    FIELD_INT(Shot, team, "team", .max = TEAM_COUNT - 1,
              .help = "The team that fired the shot. The shot does not hurt this team."),
    FIELD_FLOAT(Shot, damage, "damage", .initial = 1, .max = HEALTH_MAX_LIFE,
                .help = "The life that a target loses when the shot hits it."),
    FIELD_INT(Shot, hit_max, "hitMax", .initial = 1, .min = 1, .max = WEAPON_MAX_HITS,
              .help = "The number of targets that the shot can hurt."),
    FIELD_EMBED(Shot, extent, &extent_shape),
    FIELD_POINT(Shot, offset, "offset",
                .help = "The offset from the bullet's centre to the centre of its box, in pixels."),
    FIELD_EMBED(Shot, steering, &steering_shape),
    FIELD_NAME(Shot, split, "splitInto", .table = &weapon_table,
               .help = "The weapon into which the bullet splits when its lifetime ends."),
    FIELD_EMBED(Shot, hit_effects, &hit_effects_shape),
    FIELD_FLOAT(Shot, scale, "scale", .initial = 1, .max = 100,
                .help = "The factor that multiplies the size of the shot's picture."),
    FIELD_NAME(Shot, sprite, "sprite", .table = &sprite_table, .cosmetic = true,
               .help = "The picture that a pattern has given the shot."),
    FIELD_COLOR(Shot, tint, "tint", .initial = COLOR_WHITE, .cosmetic = true,
                .help = "The colour that multiplies the shot's picture."),
    FIELD_FLOAT(Shot, margin, "margin", .max = FIELD_LIMIT,
                .help = "How far the bullet may be outside the field while its script runs, in pixels."),
    FIELD_INT(Shot, tail_steps, "tailSteps", .max = 1000,
              .help = "How long the path of a curved laser goes on hurting, in steps."),
};

static const Shape shot_shape = {SHAPE(Shot, shot_fields)};

const PoolType shot_pool = {.name = "shots", .shape = &shot_shape, .fixed = MOST_LOOKS};

// Every member is compared, because a loaded game may hold shots from before their weapon was edited.
int32_t shots_find_or_add(World *world, const Shot *shot)
{
    Pool *shots = world_pool(world, &shot_pool);
    for (int32_t i = 0; i < shots->count; i++) {
        const Shot *known = pool_at(shots, i);
        bool is_alike = known->weapon == shot->weapon && known->steering.bounces == shot->steering.bounces &&
                        known->tint == shot->tint && known->scale == shot->scale;
        world_add_work(world, is_alike ? COST_OF_SHAPE_TEST : 1);
        if (is_alike && shape_is_same(&shot_shape, known, shot)) {
            return i;
        }
    }
    return world_append(world, shots, shot) ? shots->count - 1 : NONE;
}

static Extent extent_of(const WeaponDef *weapon, Vec2 size)
{
    if (weapon->type == WEAPON_LASER || weapon->type == WEAPON_CURVED_LASER) {
        // A circle with this radius covers exactly the beam's width as it sweeps along the beam, at any angle.
        return (Extent){.radius = (weapon->hit_box.width > 0 ? weapon->hit_box.width : size.x) / 2};
    }
    return hit_area_extent(&weapon->hit_box, size, (Vec2){1, 1});
}

Shot shots_describe(const WeaponDef *weapon, int32_t team)
{
    return (Shot){
        .weapon = weapon->index,
        .team = team,
        .damage = weapon->hit_points,
        .hit_max = weapon->hit_max,
        .extent = extent_of(weapon, weapon->size),
        .offset = weapon->hit_box.offset,
        .steering = weapon->steering,
        .split = weapon->split,
        .hit_effects = weapon->hit_effects,
        .scale = 1,
        .sprite = NONE,
        .tint = COLOR_WHITE,
        .tail_steps = weapon->type == WEAPON_CURVED_LASER ? weapon->tail_steps : 0,
    };
}

void shot_set_sprite(const Content *content, Shot *shot, int32_t sprite)
{
    Extent extent = extent_of(weapon_get(content, shot->weapon), sprite_get(content, sprite)->size);
    shot->sprite = sprite;
    shot->extent = (Extent){vec_scale(extent.half, shot->scale), extent.radius * shot->scale};
}

void shot_resize(Shot *shot, float times)
{
    shot->extent = (Extent){vec_scale(shot->extent.half, times), shot->extent.radius * times};
    shot->scale = float_min(shot->scale * times, 100);
}

void shots_announce(World *world, const Launch *launch, int32_t count)
{
    Event event = {
        .type = &shot_event, .object = launch->owner, .detail = launch->weapon->id, .position = launch->muzzle};
    if (launch->is_first && count > 0) {
        Event first = event;
        first.effect = CUE(launch->weapon->effect);
        first.sound = CUE(launch->weapon->sound);
        world_emit(world, first);
        count--;
    }
    world_emit_many(world, event, count);
}

const char *shots_verify_index(const World *world, int32_t shot)
{
    return shot < world_pool(world, &shot_pool)->count ? NULL : "its \"shot\" is not one of the save's \"shots\"";
}
