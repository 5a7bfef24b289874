// Stores the descriptions of shots, and finds and hurts the targets on a shot's path.
#include "combat/shots/shots.h"

enum { LAST_SERIAL = 1000000000 };

// Records that a piercing shot has hurt an object, so that it does not hurt that object again.
typedef struct {
    int32_t serial;
    ObjectId victim;
} Pierce;

typedef struct {
    int32_t last;
} Serial;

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
};

static const Field pierce_fields[] = {
    FIELD_INT(Pierce, serial, "serial", .max = LAST_SERIAL,
              .help = "The number that identifies the piercing bullet or beam."),
    FIELD_OBJECT(Pierce, victim, "victim", .help = "An object that the shot has already hurt."),
};

static const Field serial_fields[] = {
    FIELD_INT(Serial, last, "last", .max = LAST_SERIAL, .help = "The last number that was given to a piercing shot."),
};

static const Shape shot_shape = {SHAPE(Shot, shot_fields)};
static const Shape pierce_shape = {SHAPE(Pierce, pierce_fields)};
static const Shape serial_shape = {SHAPE(Serial, serial_fields)};

const PoolType shot_pool = {.name = "shots", .shape = &shot_shape, .fixed = 4096};
const PoolType pierce_pool = {.name = "pierced", .shape = &pierce_shape, .per_object = 4, .per_bullet = 1};
const PoolType serial_pool = {.name = "serials", .shape = &serial_shape, .single = true};

// Every member is compared, because a loaded game may hold shots from before their weapon was edited.
int32_t shots_find_or_add(World *world, const Shot *shot)
{
    Pool *shots = world_pool(world, &shot_pool);
    for (int32_t i = 0; i < shots->count; i++) {
        const Shot *known = pool_at(shots, i);
        if (known->weapon == shot->weapon && shape_is_same(&shot_shape, known, shot)) {
            return i;
        }
    }
    return world_append(world, shots, shot) ? shots->count - 1 : NONE;
}

Shot shots_describe(const WeaponDef *weapon, int32_t team)
{
    Shot shot = {
        .weapon = weapon->index,
        .team = team,
        .damage = weapon->hit_points,
        .hit_max = weapon->hit_max,
        .extent = hit_area_extent(&weapon->hit_box, weapon->size, (Vec2){1, 1}),
        .offset = weapon->hit_box.offset,
        .steering = weapon->steering,
        .split = weapon->split,
        .hit_effects = weapon->hit_effects,
        .scale = 1,
    };
    if (weapon->type == WEAPON_LASER) {
        // A circle with this radius covers exactly the beam's width as it sweeps along the beam, at any angle.
        shot.extent = (Extent){.radius = (weapon->hit_box.width > 0 ? weapon->hit_box.width : weapon->size.x) / 2};
    }
    return shot;
}

void shot_resize(Shot *shot, float times)
{
    shot->extent = (Extent){vec_scale(shot->extent.half, times), shot->extent.radius * times};
    shot->scale = float_min(shot->scale * times, 100);
}

void shots_announce(World *world, const Launch *launch)
{
    world_emit(world, (Event){.type = &shot_event,
                              .object = launch->owner,
                              .detail = launch->weapon->id,
                              .position = launch->muzzle,
                              .effect = CUE(launch->is_first ? launch->weapon->effect : NONE),
                              .sound = CUE(launch->is_first ? launch->weapon->sound : NONE)});
}

const char *shots_verify_index(const World *world, int32_t shot)
{
    return shot < world_pool(world, &shot_pool)->count ? NULL : "its \"shot\" is not one of the save's \"shots\"";
}

int32_t shots_next_serial(World *world)
{
    Serial *serial = world_pool(world, &serial_pool)->items;
    serial->last = serial->last % LAST_SERIAL + 1;
    return serial->last;
}

// Returns how many objects a piercing shot has hurt, or NONE if `candidate` is one of them.
static int32_t count_victims(const Pool *pierces, int32_t serial, ObjectId candidate)
{
    int32_t count = 0;
    for (int32_t i = 0; i < pierces->count; i++) {
        const Pierce *pierce = (const Pierce *)pierces->items + i;
        if (pierce->serial == serial && object_same(pierce->victim, candidate)) {
            return NONE;
        }
        count += pierce->serial == serial;
    }
    return count;
}

// Returns the first target on the path that the shot may hurt, or NULL. If the shot reaches two targets at the same
// time, the one that is earlier in the pool is first.
static const Target *first_target(World *world, const Pool *targets, const Flight *flight, float *first_time)
{
    const Shot *shot = flight->shot;
    Rect path = sweep_bounds(flight->start, flight->travel, extent_reach(shot->extent));
    const Target *first = NULL;
    *first_time = SWEEP_MISS;
    GridSearch search = hurtboxes_search(world, path);
    for (const GridItem *item; (item = grid_next(&search));) {
        const Target *target = (const Target *)targets->items + item->id;
        if (target->team == shot->team || !health_can_be_hurt(world, target->health) ||
            !world->awake[target->health->base.owner.index]) {
            continue;
        }
        SweptArea met = target->area;
        if (flight->instant) {
            met.start = vec_add(met.start, met.travel);
            met.travel = (Vec2){0, 0};
        }
        float time = swept_meet(
            &met,
            &(SweptArea){.start = flight->start, .travel = flight->travel, .extent = shot->extent, .turn = {1, 0}});
        bool is_sooner = time < *first_time || (first && time == *first_time && target < first);
        if (is_sooner && (flight->serial == 0 || count_victims(world_pool(world, &pierce_pool), flight->serial,
                                                               target->health->base.owner) != NONE)) {
            first = target;
            *first_time = time;
        }
    }
    return first;
}

bool shots_strike(World *world, const Pool *targets, const Flight *flight)
{
    float time = 0;
    for (const Target *target; (target = first_target(world, targets, flight, &time));) {
        Vec2 centre = vec_add(flight->start, vec_scale(flight->travel, time));
        Vec2 where = rect_confine(target->area.bounds, centre, (Vec2){0, 0});
        if (health_damage(world, target->health, flight->shot->damage * target->multiplier, flight->owner, where) > 0) {
            hit_effects_apply(world, &flight->shot->hit_effects, target->health, flight->travel);
        } else if (target->multiplier == 0) {
            world_emit(world, (Event){.type = &blocked_event,
                                      .detail = weapon_get(world->content, flight->shot->weapon)->id,
                                      .position = where,
                                      .effect = CUE(world->game->effects.blocked)});
        }

        // If the pool is too full to record the victim, the shot ends. Otherwise it would hurt the same victim again.
        Pool *pierces = world_pool(world, &pierce_pool);
        Pierce pierce = {flight->serial, target->health->base.owner};
        if (flight->serial == 0 || !world_append(world, pierces, &pierce) ||
            count_victims(pierces, flight->serial, NO_OBJECT) >= flight->shot->hit_max) {
            return true;
        }
    }
    return false;
}

void shots_forget(World *world, int32_t serial)
{
    Pool *pierces = world_pool(world, &pierce_pool);
    Pierce *items = pierces->items;
    int32_t kept = 0;
    for (int32_t i = 0; i < pierces->count; i++) {
        if (items[i].serial != serial) {
            items[kept++] = items[i];
        }
    }
    pierces->count = kept;
}
