// Gathers the hurtboxes into a grid, in which shots and hitboxes search for targets.
#include "kit/hurtbox.h"

#include "kit/rules/language.h"

static const Field area_fields[] = {
    FIELD_EMBED(HurtboxArea, area, &hit_area_shape),
    FIELD_FLOAT(HurtboxArea, multiplier, "multiplier", .initial = 1, .max = 1000,
                .help = "The factor that multiplies the damage taken in this area. For example, use 2 for a weak spot, "
                        "0.5 for armour and 0 for a shield."),
    FIELD_WHO(HurtboxArea, health, "health",
              .help = "The object that loses life when this area is hit. By default this object, or its nearest parent "
                      "that has `health`."),
};

static const Shape area_shape = {SHAPE(HurtboxArea, area_fields)};

static const Field def_fields[] = {
    FIELD_EMBED(HurtboxDef, now, &area_shape),
    FIELD_FLAG(HurtboxDef, active, "active", .initial = true,
               .help = "Whether the hurtbox is switched on at the start."),
};

static const Shape def_shape = {SHAPE(HurtboxDef, def_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Hurtbox, base),
    FIELD_EMBED(Hurtbox, now, &area_shape),
};

static const Shape state_shape = {SHAPE(Hurtbox, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    (void)world;
    const HurtboxDef *def = settings;
    Hurtbox *hurtbox = item;
    hurtbox->now = def->now;
    hurtbox->base.enabled = def->active;
}

const ComponentType hurtbox_component = {
    .part = {.name = "hurtbox",
             .settings = &def_shape,
             .help = "Gives the object an area in which shots and hitboxes can hurt it. The object or one of its "
                     "parents needs `health`.",
             .example = "This enemy has a weak spot on its head, where it takes double damage. "
                        "{'prefab': 'enemy', 'position': [300, 388], 'children': [{'position': [0, -16], 'components': "
                        "{'hurtbox': {'width': 12, 'height': 8, 'multiplier': 2}}}]}"},
    .state = &state_shape,
    .attach = attach,
};

const PoolType target_pool = {.name = "targets", .scratch_size = sizeof(Target), .per_object = 1};

const PoolType target_box_pool = {.name = "target boxes", .scratch_size = sizeof(GridItem), .per_object = 1};
const PoolType target_grid_pool = {.name = "target grid", .scratch_size = sizeof(Grid), .fixed = 1};

const Pool *hurtboxes_gather(World *world, TargetChoice choice)
{
    const ComponentPool *healths = component_pool(world, &health_component);
    const Pool *hurtboxes = component_pool(world, &hurtbox_component)->pool;
    Pool *targets = world_pool(world, &target_pool);
    int32_t count = 0;
    for (int32_t i = 0; i < hurtboxes->count; i++) {
        const Hurtbox *hurtbox = (const Hurtbox *)hurtboxes->items + i;
        if (!component_runs(world, &hurtbox->base)) {
            continue;
        }
        Health *health = hurtbox->now.health == NONE ? component_in(healths, hurtbox->base.owner) : NULL;
        if (!health) {
            RuleContext context = {.world = world, .self = hurtbox->base.owner};
            health = health_above(world, who_find(&context, hurtbox->now.health));
        }
        if (health && (choice == TARGETS_LIVING ? !health_is_dead(health) : health_can_be_hurt(world, health))) {
            ((Target *)targets->items)[count++] =
                (Target){hit_area_sweep(world, hurtbox->base.owner, &hurtbox->now.area), hurtbox->now.multiplier,
                         health->now.team, health,
                         object_traits(world, health->base.owner)->body.type == BODY_STATIC &&
                             !world->settings.homes_on_static_bodies};
        }
    }
    targets->count = count;

    Grid *grid = world_pool(world, &target_grid_pool)->items;
    *grid = (Grid){.items = world_pool(world, &target_box_pool)->items};
    for (int32_t i = 0; i < count; i++) {
        grid_add(grid, i, ((const Target *)targets->items)[i].area.bounds);
    }
    grid_file(grid);
    return targets;
}

GridSearch hurtboxes_search(const World *world, Rect area)
{
    return grid_search(world_pool(world, &target_grid_pool)->items, area);
}
