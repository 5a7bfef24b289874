// Creates a world with its pools, begins and ends its steps, and collects its events.
#include "world/world.h"

#include "look/effects.h"
#include "look/font_table.h"
#include "look/languages/translation_check.h"
#include "look/media_limits.h"
#include "look/readout_names.h"
#include "look/screens.h"
#include "look/sounds.h"
#include "look/sprites.h"
#include "look/string_table.h"
#include "look/variable_table.h"
#include "world/blueprint.h"
#include "world/component.h"
#include "world/player.h"
#include "world/tags.h"
#include "world/work.h"

#include <string.h>

enum { MOST_WARNINGS = WORLD_MAX_POOLS + WORK_KIND_COUNT };

const char *const status_words[] = {"playing", "won", "lost", NULL};

const EventType pool_full_event = {.name = "poolFull", .detail_key = "pool"};
static const EventType won_event = {.name = "won"};
static const EventType lost_event = {.name = "lost"};

static const Field state_fields[] = {
    FIELD_INT(WorldState, step, "step", .max = WORLD_LAST_STEP, .help = "The number of steps that have been played."),
    FIELD_WORD(WorldState, status, "status", .words = status_words,
               .help = "Whether the game is still being played, has been won or has been lost."),
    FIELD_NAME(WorldState, mode, "mode", .table = &mode_table, .help = "The mode that is being played."),

    FIELD_BITS(WorldState, combat, "random",
               .help = "The state of the random number generator that weapons, movements and rules use."),
    FIELD_NAME(WorldState, difficulty, "difficulty", .table = &difficulty_table,
               .help = "The difficulty that the player chose."),
    FIELD_FLAG(WorldState, practice, "practice", .cosmetic = true,
               .help = "Whether the player has had help, so that the score is a practice score."),
    FIELD_NAME(WorldState, music, "music", .table = &sound_table, .cosmetic = true,
               .help = "The music that a rule has started, if any."),
    FIELD_INT(WorldState, clock_start, "clockStart", .max = WORLD_LAST_STEP, .cosmetic = true,
              .help = "The step from which the time played is counted."),
};

static const Shape state_shape = {SHAPE(WorldState, state_fields)};
static const PoolType state_pool = {.name = "world", .shape = &state_shape, .single = true};

// The address of this constant marks the pools among a schema's items.
static const char pool_kind;

void pool_register(Schema *schema, const PoolType *type)
{
    assert(type->name);
    schema_add_item(schema, &pool_kind, type->name, type);
}

const PoolType *pool_next_type(const Schema *schema, int32_t *cursor)
{
    const SchemaItem *item = schema_next_item(schema, &pool_kind, cursor);
    return item ? item->value : NULL;
}

void world_declare(Schema *schema)
{
    static const TableType *const tables[] = {
        &mode_table,
        &sprite_table,
        &sound_table,
        &font_table,
        &effect_table,
        &string_table,
        &language_table,
        &variable_table,
        &placeholder_table,
        &screen_table,
        &tag_table,
        &group_table,
        &name_table,
        &phrase_table,
        &difficulty_table,
        &game_table,
        &blueprint_table,
        &media_check_table,
        &translation_check_table,
    };
    for (int32_t i = 0; i < COUNT_OF(tables); i++) {
        schema_add_table(schema, tables[i]);
    }
    schema_add_name(schema, &tag_table, "hero");
    rank_declare(schema);
}

static Pool *add_pool(World *world, Arena *arena, const PoolType *type)
{
    assert(world->pool_count < WORLD_MAX_POOLS);
    Pool *pool = &world->pools[world->pool_count++];
    *pool = pool_create(arena, type, world->game->limits.objects, world->game->limits.bullets);
    directory_add(&world->directory, type, pool);
    return pool;
}

// In one step, there is room for every bullet to be fired and to hit, and for four events about every object.
int32_t world_event_capacity(GameLimits limits)
{
    return 2 * limits.bullets + 4 * limits.objects + 1024;
}

World *world_create(Arena *arena, const Content *content)
{
    World *world = ARENA_NEW(arena, World, 1);
    world->content = content;
    world->lanes = lanes_widest();
    world->game = game_def(content);
    world->hero_tag = content_find(content, &tag_table, "hero");
    GameLimits limits = world->game->limits;

    int32_t cursor = 0;
    for (const PoolType *type; (type = pool_next_type(&content->schema, &cursor));) {
        add_pool(world, arena, type);
    }
    world->state = add_pool(world, arena, &state_pool)->items;
    world->player_pool = add_pool(world, arena, &player_pool);
    player_add(world);
    world->object_pool = add_pool(world, arena, &object_pool);
    world->objects = world->object_pool->items;
    world->transforms = ARENA_NEW(arena, WorldTransform, limits.objects);
    world->links = ARENA_NEW(arena, TreeLinks, limits.objects);
    world->awake = ARENA_NEW(arena, bool, limits.objects);
    world->stale = ARENA_NEW(arena, bool, limits.objects);
    world->last_destroyed = NONE;
    world->work = ARENA_NEW(arena, WorkMeter, 1);
    work_renew(world);

    world->component_type_count = content->schema.part_count;
    world->components = ARENA_NEW(arena, ComponentPool, world->component_type_count);
    for (int32_t i = 0; i < world->component_type_count; i++) {
        ComponentPool *components = &world->components[i];
        components_create(components, arena, (const ComponentType *)content->schema.parts[i], limits.objects);
        components->pool = add_pool(world, arena, &components->pool_type);
        directory_add(&world->directory, components->type, components);
        if (components->type->update) {
            world->phases[components->type->phase] |= (uint64_t)1 << i;
        }
    }
    tags_create_index(world, arena);

    world->event_capacity = world_event_capacity(limits);
    world->events = arena_reserve(arena, world->event_capacity + MOST_WARNINGS, sizeof(Event));
    return world;
}

bool world_has_room(World *world, Pool *pool, int32_t count)
{
    bool room = pool->capacity - pool->count >= count;
    if (!room && !pool->overflowed) {
        pool->overflowed = true;
        world_emit_warning(world, (Event){.type = &pool_full_event, .detail = pool->type->name});
    }
    return room;
}

bool world_append(World *world, Pool *pool, const void *item)
{
    if (!world_has_room(world, pool, 1)) {
        return false;
    }
    pool_write(pool, pool->count++, item);
    return true;
}

bool world_insert(World *world, Pool *pool, int32_t index, const void *item)
{
    assert(!pool->type->by_column);
    assert(index >= 0 && index <= pool->count);
    if (!world_has_room(world, pool, 1)) {
        return false;
    }
    size_t size = (size_t)(pool->count++ - index) * pool->item_size;
    memmove(pool_at(pool, index + 1), pool_at(pool, index), size);
    world_add_work(world, (int64_t)(size / BYTES_MOVED_PER_UNIT));
    pool_write(pool, index, item);
    return true;
}

void world_begin_step(World *world, const InputState *inputs)
{
    assert(inputs);
    world->state->step++;
    memcpy(world->inputs, inputs, (size_t)player_count(world) * sizeof *inputs);
    memcpy(world->given_inputs, world->inputs, (size_t)player_count(world) * sizeof *inputs);
    world->event_count = 0;
}

void world_end_step(World *world)
{
    objects_reap(world);
    components_compact(world);
}

const char *world_rebuild(World *world)
{
    world->event_count = 0;
    bool is_tree = objects_rebuild(world);
    tags_rebuild_index(world);
    components_rebuild(world);
    if (!is_tree) {
        return "an object is its own ancestor";
    }
    if (player_count(world) == 0) {
        return "the save has no players";
    }
    return world->derive ? world->derive(world) : NULL;
}

const char *world_event_name(const World *world, ObjectId id)
{
    if (!object_exists(world, id)) {
        return "";
    }
    return name_set_has(&object_traits(world, id)->tags, world->hero_tag) ? "hero" : object_name(world, id);
}

void world_emit(World *world, Event event)
{
    world_emit_many(world, event, 1);
}

void world_emit_many(World *world, Event event, int32_t count)
{
    assert(event.type && count >= 0);
    int32_t room = world->event_capacity - world->event_count;
    count = count < room ? count : room;
    if (count > 0) {
        event.object_name = world_event_name(world, event.object);
        for (Event *copy = world->events + world->event_count, *end = copy + count; copy < end; copy++) {
            *copy = event;
        }
        world->event_count += count;
    }
}

void world_emit_warning(World *world, Event event)
{
    assert(event.type && world->event_count < world->event_capacity + MOST_WARNINGS);
    event.object_name = world_event_name(world, event.object);
    world->events[world->event_count++] = event;
}

void world_finish(World *world, GameStatus status)
{
    assert(status == STATUS_WON || status == STATUS_LOST);
    if (world->state->status != STATUS_PLAYING) {
        return;
    }
    world->state->status = (int32_t)status;
    const GameEffects *effects = &world->game->effects;
    world_emit(world, (Event){.type = status == STATUS_WON ? &won_event : &lost_event,
                              .position = rect_centre(world->areas[AREA_FIELD]),
                              .effect = CUE(status == STATUS_WON ? effects->won : effects->lost)});
}
