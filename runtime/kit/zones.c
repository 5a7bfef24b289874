// Declares the four kinds of zone, finds the objects inside each zone, and applies the zone to them.
#include "kit/zones.h"

#include "base/grid.h"
#include "kit/health.h"
#include "kit/motion.h"
#include "kit/respawn.h"
#include "kit/rules/signals.h"
#include "kit/touches.h"
#include "look/effects.h"
#include "world/transform.h"
#include "world/work.h"

typedef struct {
    int32_t priority;
    Flag once;
    int32_t spawn_point;
} CheckpointRule;

typedef struct {
    ZoneArea where;
    CheckpointRule rule;
} CheckpointDef;

typedef struct {
    Zone zone;
    CheckpointRule rule;
    Flag is_used;
} Checkpoint;

typedef struct {
    Flag once;
    int32_t effect;
} PickupRule;

typedef struct {
    ZoneArea where;
    PickupRule rule;
} PickupDef;

typedef struct {
    Zone zone;
    PickupRule rule;
} Pickup;

const PoolType overlap_pool = {.name = "areas", .scratch_size = sizeof(GridItem), .per_object = 1};

const EventType reached_event = {.name = "reached", .object_key = "checkpoint", .detail_key = "by"};
static const EventType collected_event = {.name = "collected", .object_key = "pickup", .detail_key = "by"};
static const EventType entered_event = {.name = "entered", .object_key = "sensor", .detail_key = "by"};
static const EventType exited_event = {.name = "exited", .object_key = "sensor", .detail_key = "by"};

static const Field area_fields[] = {
    FIELD_EMBED(ZoneArea, area, &hit_area_shape),
    FIELD_NAME(ZoneArea, tag, "tag", .table = &tag_table,
               .help = "If you give a tag, the zone reacts only to objects that have this tag."),
};

static const Shape area_shape = {SHAPE(ZoneArea, area_fields)};

static const Field zone_fields[] = {FIELD_COMPONENT(Zone, base), FIELD_EMBED(Zone, where, &area_shape)};
static const Shape zone_shape = {SHAPE(Zone, zone_fields)};

const ComponentType kill_zone_component = {
    .part = {.name = "killZone",
             .settings = &area_shape,
             .help = "Kills any object with `health` whose centre enters the area. An object that cannot die but has "
                     "`respawn` goes back to its spawn point.",
             .example = "This area kills whatever falls below the floor. "
                        "{'position': [320, 700], 'components': {'killZone': {'width': 5000, 'height': 200}}}"},
    .state = &zone_shape,
};

const ComponentType sensor_component = {
    .part = {.name = "sensor",
             .settings = &area_shape,
             .help = "Gives the object the signals `entered` and `exited` when other objects enter and leave the area. "
                     "Without a `tag`, it detects every object that has `motion`.",
             .example = "This plate is green while the hero is on it. "
                        "{'position': [200, 396], 'body': {'width': 32, 'height': 8}, 'components': {'sensor': {'tag': "
                        "'hero'}, 'rules': {'entered': [{'tint': '#00ff00'}], 'exited': [{'tint': '#ffffff'}]}}}"},
    .state = &zone_shape,
};

static const Field checkpoint_fields[] = {
    FIELD_INT(
        CheckpointRule, priority, "priority",
        .help =
            "The checkpoint's rank. A visitor that has reached a checkpoint with a higher priority ignores this one."),
    FIELD_FLAG(CheckpointRule, once, "once",
               .help = "Whether the checkpoint works only the first time that it is reached."),
    FIELD_WHO(CheckpointRule, spawn_point, "spawnPoint",
              .help = "The object at whose position the visitor will respawn. By default the checkpoint itself."),
};

static const Shape checkpoint_shape = {SHAPE(CheckpointRule, checkpoint_fields)};
static const Shape checkpoint_def_shape = SHAPE_OF(CheckpointDef, NULL, FIELD_EMBED(CheckpointDef, where, &area_shape),
                                                   FIELD_EMBED(CheckpointDef, rule, &checkpoint_shape));
static const Shape checkpoint_state_shape = SHAPE_OF(
    Checkpoint, NULL, FIELD_EMBED(Checkpoint, zone, &zone_shape), FIELD_EMBED(Checkpoint, rule, &checkpoint_shape),
    FIELD_FLAG(Checkpoint, is_used, "isUsed", .help = "Whether any object has reached the checkpoint."));

static void attach_checkpoint(World *world, void *item, const void *settings)
{
    (void)world;
    ((Zone *)item)->where = ((const CheckpointDef *)settings)->where;
    ((Checkpoint *)item)->rule = ((const CheckpointDef *)settings)->rule;
}

const ComponentType checkpoint_component = {
    .part = {.name = "checkpoint",
             .settings = &checkpoint_def_shape,
             .help = "Moves the spawn point of any object with `respawn` that enters the area. The checkpoint then "
                     "gets the signal `reached`.",
             .example = "This flag becomes the hero's spawn point, and turns green. "
                        "{'position': [200, 380], 'body': {'width': 8, 'height': 40}, 'components': {'checkpoint': {}, "
                        "'rules': {'reached': {'tint': '#00ff00'}}}}"},
    .state = &checkpoint_state_shape,
    .attach = attach_checkpoint,
};

static const Field pickup_fields[] = {
    FIELD_FLAG(PickupRule, once, "once", .initial = true,
               .help = "Whether the pickup is removed when it is collected."),
    FIELD_NAME(PickupRule, effect, "effect", .table = &effect_table, .cosmetic = true,
               .help = "The effect that plays where the pickup is collected. By default `game.effects.collect`."),
};

static const Shape pickup_shape = {SHAPE(PickupRule, pickup_fields)};
static const Shape pickup_def_shape =
    SHAPE_OF(PickupDef, NULL, FIELD_EMBED(PickupDef, where, &area_shape), FIELD_EMBED(PickupDef, rule, &pickup_shape));
static const Shape pickup_state_shape =
    SHAPE_OF(Pickup, NULL, FIELD_EMBED(Pickup, zone, &zone_shape), FIELD_EMBED(Pickup, rule, &pickup_shape));

static void attach_pickup(World *world, void *item, const void *settings)
{
    (void)world;
    ((Zone *)item)->where = ((const PickupDef *)settings)->where;
    ((Pickup *)item)->rule = ((const PickupDef *)settings)->rule;
}

const ComponentType pickup_component = {
    .part = {.name = "pickup",
             .settings = &pickup_def_shape,
             .help = "Lets characters collect the object by touching it. The object then gets the signal `collected`.",
             .example = "This coin gives 10 points. "
                        "{'position': [200, 385], 'body': {'width': 14, 'height': 14}, 'components': {'pickup': "
                        "{'tag': 'hero'}, 'rules': {'collected': {'score': 10}}}}"},
    .state = &pickup_state_shape,
    .attach = attach_pickup,
};

static bool arrives(World *world, TouchKind kind, const Zone *zone, ObjectId visitor)
{
    const Touch *touch = touches_note(world, kind, zone->base.owner, visitor);
    return touch && touch->since == world->state->step;
}

// An object that cannot die still goes back to its spawn point.
static void visit_kill_zone(World *world, Zone *zone, ObjectId visitor)
{
    Health *health = component_get(world, visitor, &health_component);
    Respawn *respawn = component_get(world, visitor, &respawn_component);
    if (!(health && health_kill(world, health, zone->base.owner)) && respawn) {
        respawn_trigger(respawn);
    }
}

Vec2 checkpoint_spawn_point(World *world, const Zone *checkpoint, ObjectId visitor)
{
    ObjectId owner = checkpoint->base.owner;
    ObjectId marker = who_find(&(RuleContext){.world = world, .self = owner, .other = visitor},
                               ((const Checkpoint *)checkpoint)->rule.spawn_point);
    return transform_world(world, object_exists(world, marker) ? marker : owner)->position;
}

static void visit_checkpoint(World *world, Zone *zone, ObjectId visitor)
{
    Checkpoint *checkpoint = (Checkpoint *)zone;
    ObjectId owner = zone->base.owner;
    Respawn *respawn = component_get(world, visitor, &respawn_component);
    if (!respawn || !arrives(world, TOUCH_CHECKPOINT, zone, visitor) ||
        (checkpoint->rule.once && checkpoint->is_used) || checkpoint->rule.priority < respawn->priority ||
        object_same(respawn->checkpoint, owner)) {
        return;
    }
    respawn_set_point(respawn, checkpoint_spawn_point(world, zone, visitor));
    respawn->checkpoint = owner;
    respawn->priority = checkpoint->rule.priority;
    checkpoint->is_used = true;
    signal_raise_here(world, ON_REACHED, &reached_event, owner, visitor, 0);
}

static void visit_pickup(World *world, Zone *zone, ObjectId visitor)
{
    const Pickup *pickup = (const Pickup *)zone;
    ObjectId owner = zone->base.owner;
    bool is_character =
        component_get(world, visitor, &motion_component) && object_traits(world, visitor)->body.type == BODY_KINEMATIC;
    if ((zone->where.tag == NONE && !is_character) || !arrives(world, TOUCH_PICKUP, zone, visitor)) {
        return;
    }
    Event event = {.type = &collected_event,
                   .object = owner,
                   .detail = world_event_name(world, visitor),
                   .position = transform_world(world, owner)->position,
                   .effect = CUE(pickup->rule.effect != NONE ? pickup->rule.effect : world->game->effects.collect)};
    signal_raise(world, ON_COLLECTED, event, visitor);
    if (pickup->rule.once) {
        object_destroy(world, owner);
    }
}

static void visit_sensor(World *world, Zone *zone, ObjectId visitor)
{
    if (zone->where.tag != NONE || component_get(world, visitor, &motion_component)) {
        touches_note(world, TOUCH_SENSOR, zone->base.owner, visitor);
    }
}

// Raises `entered` or `exited`. This runs after all the touches have been noted, so the count of visitors is complete.
static void signal_sensor(World *world, const Touch *touch, int32_t visitors)
{
    bool came = touch->seen == world->state->step;
    signal_raise_here(world, came ? ON_ENTERED : ON_EXITED, came ? &entered_event : &exited_event, touch->source,
                      touch->visitor, (float)visitors);
}

static const struct {
    const ComponentType *type;
    void (*visit)(World *world, Zone *zone, ObjectId visitor);
} kinds[] = {
    {&kill_zone_component, visit_kill_zone},
    {&checkpoint_component, visit_checkpoint},
    {&pickup_component, visit_pickup},
    {&sensor_component, visit_sensor},
};

// Collects the tags that zones look for. Returns false if there is no zone.
static bool gather_tags(const World *world, NameSet *tags)
{
    int32_t count = 0;
    for (int32_t k = 0; k < COUNT_OF(kinds); k++) {
        const Pool *zones = component_pool(world, kinds[k].type)->pool;
        for (int32_t i = 0; i < zones->count; i++, count++) {
            int32_t tag = ((const Zone *)pool_at(zones, i))->where.tag;
            if (tag != NONE) {
                name_set_put(tags, tag, true);
            }
        }
    }
    return count > 0;
}

// Returns a grid of the objects that some zone might detect.
static Grid gather_visitors(const World *world, const NameSet *tags)
{
    const ComponentPool *motions = component_pool(world, &motion_component);
    const ComponentPool *healths = component_pool(world, &health_component);
    const ComponentPool *respawns = component_pool(world, &respawn_component);
    Grid grid = {.items = world_pool(world, &overlap_pool)->items};
    for (int32_t slot = 0; slot < world->object_pool->count; slot++) {
        ObjectId id = object_in_slot(world, slot);
        if (world->awake[slot] &&
            (name_set_meets(&world->objects[slot].traits.tags, tags) || component_in(motions, id) ||
             component_in(healths, id) || component_in(respawns, id))) {
            grid_add(&grid, slot,
                     sweep_bounds(transform_previous(world, id), transform_travel(world, id),
                                  transform_half_body(world, id)));
        }
    }
    grid_file(&grid);
    return grid;
}

static bool can_detect(const World *world, const Zone *zone, ObjectId visitor)
{
    const Health *health = component_get(world, visitor, &health_component);
    return (zone->where.tag == NONE || name_set_has(&object_traits(world, visitor)->tags, zone->where.tag)) &&
           !(health && health_is_dead(health)) && !object_is_within(world, zone->base.owner, visitor) &&
           !object_is_within(world, visitor, zone->base.owner);
}

static void find_visitors(World *world, int32_t kind, Zone *zone, const Grid *visitors)
{
    SweptArea area = hit_area_sweep(world, zone->base.owner, &zone->where.area);
    GridSearch search = grid_search(visitors, area.bounds);
    for (const GridItem *item; component_runs(world, &zone->base) && (item = grid_next(&search));) {
        ObjectId visitor = object_in_slot(world, item->id);
        Vec2 half = kinds[kind].type == &kill_zone_component ? (Vec2){0, 0} : transform_half_body(world, visitor);
        SweptArea body = {.start = transform_previous(world, visitor),
                          .travel = transform_travel(world, visitor),
                          .extent = {.half = half},
                          .turn = {1, 0}};
        if (can_detect(world, zone, visitor) && swept_touch(&area, &body)) {
            kinds[kind].visit(world, zone, visitor);
        }
        world_add_work(world, 2 * COST_OF_SHAPE_TEST);
    }
    world_add_work(world, COST_OF_SEARCH + search.looks);
}

void zones_step(World *world)
{
    NameSet tags = {0};
    if (gather_tags(world, &tags)) {
        Grid visitors = gather_visitors(world, &tags);
        for (int32_t k = 0; k < COUNT_OF(kinds); k++) {
            const Pool *zones = component_pool(world, kinds[k].type)->pool;
            for (int32_t i = 0; i < zones->count && work_may_go_on(world); i++) {
                find_visitors(world, k, pool_at(zones, i), &visitors);
            }
        }
    }
    touches_sweep(world, TOUCH_SENSOR, signal_sensor);
}
