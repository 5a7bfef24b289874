#include "kit/hurtbox.h"

#include "world/transform.h"

static const char *const shape_words[] = {"box", "circle", NULL};

static const Field area_fields[] = {
    FIELD_WORD(HitArea, shape, "shape", .words = shape_words, .help = "A circle is the largest that fits in the box."),
    FIELD_FLOAT(HitArea, width, "width", .max = 100000, .help = "Across. By default the body's or sprite's."),
    FIELD_FLOAT(HitArea, height, "height", .max = 100000, .help = "Down. By default the body's or sprite's."),
    FIELD_POINT(HitArea, offset, "offset", .help = "From the thing's centre to the area's."),
};

const Shape hit_area_shape = {SHAPE(HitArea, area_fields)};

static const Field def_fields[] = {
    FIELD_EMBED(HurtboxDef, area, &hit_area_shape),
    FIELD_FLOAT(HurtboxDef, multiplier, "multiplier", .initial = 1, .max = 1000,
                .help = "Scales the damage taken here: 2 for a weak spot, 0.5 for armour, 0 for a shield."),
};

static const Shape def_shape = {SHAPE(HurtboxDef, def_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Hurtbox, base),
    FIELD_EMBED(Hurtbox, now, &def_shape),
};

static const Shape state_shape = {SHAPE(Hurtbox, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    (void)world;
    ((Hurtbox *)item)->now = *(const HurtboxDef *)settings;
}

const ComponentType hurtbox_component = {
    .part = {.name = "hurtbox", .settings = &def_shape, .help = "An area where the nearest health above it is hurt."},
    .state = &state_shape,
    .attach = attach,
};

const PoolType target_pool = {.name = "targets", .scratch_size = sizeof(Target), .per_object = 1};

Extent hit_area_extent(const HitArea *area, Vec2 size, Vec2 scale)
{
    Vec2 half = {(area->width > 0 ? area->width : size.x) / 2, (area->height > 0 ? area->height : size.y) / 2};
    half = vec_multiply(half, vec_abs(scale));
    return area->shape == HIT_SHAPE_CIRCLE ? (Extent){.radius = float_min(half.x, half.y)} : (Extent){.half = half};
}

Target hurtbox_target(const World *world, const Hurtbox *hurtbox, Health *health)
{
    const Placement *placement = &world->placements[hurtbox->base.owner.index];
    const Body *body = &object_traits(world, hurtbox->base.owner)->body;
    Vec2 travel = vec_subtract(placement->world.position, placement->previous);
    Vec2 start = vec_subtract(transform_point(&placement->world, hurtbox->now.area.offset), travel);
    Extent extent = hit_area_extent(&hurtbox->now.area, (Vec2){body->width, body->height}, placement->world.scale);
    return (Target){.bounds = sweep_bounds(start, travel, extent_reach(extent)),
                    .start = start,
                    .travel = travel,
                    .extent = extent,
                    .multiplier = hurtbox->now.multiplier,
                    .team = health->now.team,
                    .health = health};
}

const Pool *hurtboxes_gather(World *world)
{
    const ComponentPool *healths = component_pool(world, &health_component);
    const Pool *hurtboxes = component_pool(world, &hurtbox_component)->pool;
    Pool *targets = world_pool(world, &target_pool);
    int32_t count = 0;
    for (int32_t i = 0; i < hurtboxes->count; i++) {
        const Hurtbox *hurtbox = (const Hurtbox *)hurtboxes->items + i;
        ObjectId owner = hurtbox->base.owner;
        if (!component_runs(world, &hurtbox->base)) {
            continue;
        }
        Health *health = component_in(healths, owner);
        health = health ? health : health_above(world, owner);
        if (!health || !health_can_be_hurt(world, health)) {
            continue;
        }
        ((Target *)targets->items)[count++] = hurtbox_target(world, hurtbox, health);
    }
    targets->count = count;
    return targets;
}
