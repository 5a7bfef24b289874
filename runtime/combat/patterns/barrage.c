// Stores barrages, and turns them into shots.
#include "combat/patterns/barrage.h"

#include "look/sprites.h"
#include "world/work.h"

static const Field barrage_fields[] = {
    FIELD_NAME(Barrage, weapon, "weapon", .table = &weapon_table, .required = true,
               .help = "The weapon whose bullets are fired."),
    FIELD_NAME(Barrage, sprite, "sprite", .table = &sprite_table, .cosmetic = true,
               .help = "The picture that replaces the weapon's."),
    FIELD_COLOR(Barrage, tint, "tint", .initial = COLOR_WHITE, .cosmetic = true,
                .help = "The colour that multiplies the picture."),
    FIELD_FLOAT(Barrage, scale, "scale", .initial = 1, .max = 100,
                .help = "The factor that multiplies the bullets' size."),
    FIELD_INT(Barrage, team, "team", .max = TEAM_COUNT - 1, .help = "The team that fires the bullets."),
    FIELD_FLOAT(Barrage, speed_times, "speedTimes", .initial = 1, .max = FIELD_LIMIT,
                .help = "The factor that multiplies every speed in the pattern."),
    FIELD_FLOAT(Barrage, margin, "margin", .max = FIELD_LIMIT, .help = "The pattern's `margin`."),
    FIELD_FLAG(Barrage, has_modifiers, "hasModifiers", .help = "Whether items change the bullets."),
    FIELD_STRUCT(Barrage, modifiers, "modifiers", .shape = &shot_modifiers_shape, .help = "How they change them."),
    FIELD_FLAG(Barrage, may_drift, "mayDrift", .help = "Whether one of the bullets has had a drift."),
};

static const Shape barrage_shape = {SHAPE(Barrage, barrage_fields)};

const PoolType barrage_pool = {.name = "barrages", .shape = &barrage_shape, .fixed = MOST_LOOKS};

int32_t barrage_find_or_add(World *world, const Barrage *barrage)
{
    Pool *pool = world_pool(world, &barrage_pool);
    Barrage wanted = *barrage;
    for (int32_t i = 0; i < pool->count; i++) {
        Barrage *known = pool_at(pool, i);
        bool is_alike = known->weapon == wanted.weapon && known->tint == wanted.tint && known->scale == wanted.scale;
        world_add_work(world, is_alike ? COST_OF_SHAPE_TEST : 1);
        wanted.may_drift = known->may_drift;
        if (is_alike && shape_is_same(&barrage_shape, known, &wanted)) {
            return i;
        }
    }
    return world_append(world, pool, barrage) ? pool->count - 1 : NONE;
}

int32_t barrage_shot(World *world, const Barrage *barrage)
{
    const WeaponDef *weapon = weapon_get(world->content, barrage->weapon);
    Shot shot = volley_of(weapon, barrage->team, barrage->has_modifiers ? &barrage->modifiers : NULL).shot;
    if (barrage->sprite != NONE) {
        shot_set_sprite(world->content, &shot, barrage->sprite);
    }
    shot_resize(&shot, barrage->scale);
    shot.tint = barrage->tint;
    shot.margin = barrage->margin;
    return shots_find_or_add(world, &shot);
}
