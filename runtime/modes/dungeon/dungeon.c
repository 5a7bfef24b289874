// Runs the dungeon mode: moves the heroes between rooms and floors, clears rooms, and ends the run.
#include "modes/dungeon/dungeon.h"

#include "combat/combat.h"
#include "kit/heroes.h"
#include "kit/kit.h"
#include "kit/rules/signals.h"
#include "kit/rules/variables.h"
#include "kit/scripts/rule_scripts.h"
#include "modes/duel.h"
#include "modes/dungeon/doors.h"
#include "modes/dungeon/dungeon_audit.h"
#include "modes/dungeon/dungeon_reload.h"
#include "modes/dungeon/equipment.h"
#include "modes/dungeon/loot.h"
#include "modes/dungeon/monsters.h"
#include "modes/dungeon/room_contents.h"
#include "world/player.h"
#include "world/prefabs.h"
#include "world/transform.h"

enum { DESCENT_STEPS = 30, VICTORY_STEPS = 120 };

// The hero takes the stairs when it is within this many pixels of their middle.
#define STAIRS_REACH 14.0F

const EventType floor_event = {.name = "floor", .amount_key = "number"};
const EventType room_event = {.name = "room", .detail_key = "kind"};
const EventType cleared_event = {.name = "cleared"};
static const EventType descending_event = {.name = "descending"};

static const Field tally_fields[] = {
    FIELD_INT(DungeonTally, rooms, "rooms", .max = FIELD_LIMIT,
              .help = "The number of rooms that the hero has visited."),
    FIELD_INT(DungeonTally, secrets, "secrets", .max = FIELD_LIMIT,
              .help = "The number of secret rooms that the hero has found."),
};

static const Shape tally_shape = {SHAPE(DungeonTally, tally_fields)};

#define FIELD_CRACK(side, key) \
    FIELD_OBJECT(DungeonState, cracks[side], key, \
                 .help = "The crack that opens the hidden door on this side of the room when it breaks.")

static const Field state_fields[] = {
    FIELD_NAME(DungeonState, dungeon, "dungeon", .table = &dungeon_table,
               .help = "The entry of `dungeons` that is being played."),
    FIELD_BITS(DungeonState, seed, "seed", .help = "The seed from which the floors and the loot are made."),
    FIELD_FLOAT(
        DungeonState, life, "life", .max = HEALTH_MAX_LIFE, .cosmetic = true,
        .help =
            "The life with which the hero was told to start the run, or 0 for the usual life. A retry uses it again."),
    FIELD_INT(DungeonState, floor, "floor", .initial = 1, .min = 1, .max = DUNGEON_DEEPEST,
              .help = "The number of the current floor, counted from 1."),
    FIELD_INT(DungeonState, floor_began, "floorBegan", .max = WORLD_LAST_STEP, .cosmetic = true,
              .help = "The step in which the hero arrived on this floor."),
    FIELD_INT(DungeonState, items_dealt, "itemsDealt", .max = FIELD_LIMIT,
              .help = "The number of items that the earlier floors had."),
    FIELD_INT(DungeonState, room, "room", .max = FLOOR_MOST_ROOMS,
              .help = "The index of the room that the hero is in."),
    FIELD_INT(DungeonState, entered, "entered", .max = WORLD_LAST_STEP,
              .help = "The step in which the hero entered this room."),
    FIELD_INT(
        DungeonState, came_from, "cameFrom", .initial = NONE, .min = NONE, .max = SIDE_COUNT - 1, .cosmetic = true,
        .help = "The side by which the hero entered the room, counted clockwise from 0 at the top, or -1 for none."),
    FIELD_INT(DungeonState, ending, "ending", .max = VICTORY_STEPS,
              .help = "The number of steps until the next floor begins or the game is won."),
    FIELD_OBJECT(DungeonState, stairs, "stairs", .help = "The stairs that lead to the next floor."),
    FIELD_CRACK(SIDE_UP, "crackUp"),
    FIELD_CRACK(SIDE_RIGHT, "crackRight"),
    FIELD_CRACK(SIDE_DOWN, "crackDown"),
    FIELD_CRACK(SIDE_LEFT, "crackLeft"),
    FIELD_STRUCT(DungeonState, tally, "tally", .shape = &tally_shape, .cosmetic = true,
                 .help = "The statistics of this run."),
};

static const Shape state_shape = {SHAPE(DungeonState, state_fields)};

static const char *verify_state(const World *world, const void *item)
{
    const DungeonState *state = item;
    return state->dungeon != NONE && state->room >= dungeon_room_count(world)
               ? "its \"room\" is not one of the save's \"rooms\""
               : NULL;
}

const PoolType dungeon_pool = {.name = "dungeon", .shape = &state_shape, .single = true, .verify = verify_state};

static const Field room_fields[] = {
    FIELD_INT(Room, x, "x", .min = -FLOOR_MOST_ROOMS, .max = FLOOR_MOST_ROOMS,
              .help = "The room's column on the floor's map."),
    FIELD_INT(Room, y, "y", .min = -FLOOR_MOST_ROOMS, .max = FLOOR_MOST_ROOMS,
              .help = "The room's row on the floor's map."),
    FIELD_WORD(Room, kind, "kind", .words = room_kind_words, .help = "The kind of room."),
    FIELD_NAME(Room, layout, "layout", .table = &layout_table, .required = true,
               .help = "The entry of `rooms` that gives the room its tiles."),
    FIELD_INT(Room, flip, "flip", .max = ROOM_FLIPS - 1,
              .help = "How the layout is mirrored: add 1 for left to right, and 2 for top to bottom."),
    FIELD_INT(Room, doors, "doors", .max = 15,
              .help = "The sides that have a door, as one bit for each side, clockwise from the top."),
    FIELD_INT(Room, hidden, "hidden", .max = 15,
              .help = "The sides whose door is still hidden, as one bit for each side."),
    FIELD_INT(Room, first_item, "firstItem", .max = FLOOR_MOST_ROOMS * ROOM_CELLS,
              .help = "The number of items in the earlier rooms of this floor."),
    FIELD_FLAG(Room, is_seen, "isSeen", .help = "Whether the map shows the room."),
    FIELD_FLAG(Room, is_visited, "isVisited", .help = "Whether the hero has been in the room."),
    FIELD_FLAG(Room, is_cleared, "isCleared", .help = "Whether all the room's monsters are dead."),
    FIELD_OBJECT(Room, holder, "holder",
                 .help = "The object that holds the room's objects as its children while the hero is elsewhere."),
};

static const Shape room_shape = {SHAPE(Room, room_fields)};

const PoolType room_pool = {.name = "rooms", .shape = &room_shape, .fixed = FLOOR_MOST_ROOMS, .needs_every_item = true};

int32_t dungeon_beyond(const World *world, int32_t room, Side side)
{
    return dungeon_room(world, room)->doors >> side & 1
               ? floor_neighbour(dungeon_room(world, 0), dungeon_room_count(world), room, side)
               : NONE;
}

Random dungeon_stream(const World *world, const Room *room, const char *purpose)
{
    const DungeonState *state = dungeon_state(world);
    return random_stream(
        hash_chain(hash_chain(state->seed, (uint64_t)state->floor), hash_chain((uint64_t)room->x, (uint64_t)room->y)),
        purpose);
}

static void prepare(World *world)
{
    world->terrain = &dungeon_ground(world, dungeon_here(world))->terrain;
    for (Area area = AREA_FIELD; area < AREA_COUNT; area++) {
        world->areas[area] = area == AREA_FIELD ? rect_grow(ROOM_BOUNDS, ROOM_TILE) : ROOM_BOUNDS;
    }
}

static bool is_holder(const World *world, ObjectId id)
{
    bool holds = false;
    for (int32_t i = 0; i < dungeon_room_count(world); i++) {
        holds |= object_same(dungeon_room(world, i)->holder, id);
    }
    return holds;
}

bool dungeon_has_put_away(const World *world, ObjectId id)
{
    return is_holder(world, object_root(world, id));
}

// A room's objects wait as the children of an inactive, invisible object until the hero returns.
static void put_away(World *world, Room *room)
{
    doors_remove_cracks(world);
    room->holder = object_create(world, NULL, NO_OBJECT);
    for (int32_t slot = 0; slot < world->object_pool->count; slot++) {
        ObjectId id = object_in_slot(world, slot);
        if (object_destroyed(world, id) || world->objects[slot].parent != NONE || player_of(world, id) != NONE ||
            is_holder(world, id)) {
            continue;
        }
        if (object_exists(world, room->holder) && !component_get(world, id, &monster_component)) {
            object_set_parent(world, id, room->holder);
        } else {
            object_destroy(world, id);
        }
    }
    if (object_exists(world, room->holder)) {
        object_traits(world, room->holder)->visible = false;
        object_set_active(world, room->holder, false);
    }
}

static void bring_out(World *world, Room *room)
{
    while (object_exists(world, room->holder) && object_exists(world, object_first_child(world, room->holder))) {
        object_set_parent(world, object_first_child(world, room->holder), NO_OBJECT);
    }
    object_destroy(world, room->holder);
    room->holder = NO_OBJECT;
}

static void furnish(World *world, Room *room)
{
    room_contents_fill(world);
    monsters_settle(world);
    room->is_cleared = monsters_count(world) == 0 && room->kind != ROOM_BOSS;
}

static void arrive(World *world, int32_t index, int32_t side)
{
    DungeonState *state = dungeon_state(world);
    Room *room = dungeon_room(world, index);
    state->room = index;
    state->entered = world->state->step;
    state->came_from = side;
    kit_begin_place(world);
    combat_clear_shots(world);
    prepare(world);
    doors_admit(world, side);
    bring_out(world, room);
    if (!room->is_visited) {
        room->is_visited = true;
        furnish(world, room);
        tally_count(&state->tally.rooms);
        if (room->kind == ROOM_SECRET) {
            tally_count(&state->tally.secrets);
        }
    }
    world_emit(world, (Event){.type = &room_event,
                              .detail = room_kind_words[room->kind],
                              .position = rect_centre(ROOM_BOUNDS),
                              .effect = CUE(room->is_cleared ? NONE : dungeon_now(world)->effects.enter)});
    world_end_step(world);
}

void dungeon_enter(World *world, int32_t room, int32_t side)
{
    put_away(world, dungeon_here(world));
    arrive(world, room, side);
}

void dungeon_refurnish(World *world)
{
    DungeonState *state = dungeon_state(world);
    for (int32_t slot = 0; slot < world->object_pool->count; slot++) {
        ObjectId id = object_in_slot(world, slot);
        bool stays = !object_exists(world, id) || player_of(world, id) != NONE || dungeon_has_put_away(world, id);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            stays |= object_same(id, state->cracks[side]);
        }
        if (!stays) {
            object_destroy(world, id);
        }
    }
    world_end_step(world);
    state->ending = 0;
    furnish(world, dungeon_here(world));
}

void dungeon_try_layout(World *world, int32_t layout)
{
    Room *room = dungeon_here(world);
    room->layout = layout;
    room->kind = layout_get(world->content, layout)->kind;
    room->flip = 0;
    prepare(world);
    doors_remove_cracks(world);
    doors_admit(world, SIDE_DOWN);
    dungeon_refurnish(world);
}

static void reload(World *world, const World *before)
{
    for (int32_t player = 0; player < player_count(world); player++) {
        dungeon_reload_hero(world, player_hero(world, player), before);
    }
    if (dungeon_room_was_edited(world, before)) {
        dungeon_refurnish(world);
    }
}

void dungeon_descend(World *world, int32_t floor)
{
    DungeonState *state = dungeon_state(world);
    Pool *rooms = world_pool(world, &room_pool);
    for (int32_t slot = 0; slot < world->object_pool->count; slot++) {
        ObjectId id = object_in_slot(world, slot);
        if (object_exists(world, id) && player_of(world, id) == NONE) {
            object_destroy(world, id);
        }
    }
    rule_scripts_carry_on(world, CARRY_ALL);
    world_end_step(world);
    for (int32_t i = 0; i < rooms->count; i++) {
        state->items_dealt =
            (state->items_dealt + layout_get(world->content, dungeon_room(world, i)->layout)->item_count) %
            (int32_t)FIELD_LIMIT;
    }
    state->floor = floor;
    state->floor_began = world->state->step;
    state->ending = 0;
    state->stairs = NO_OBJECT;
    rooms->count = floor_plan(world->content, dungeon_now(world), state->seed, floor, rooms->items);
    world_emit(world, (Event){.type = &floor_event, .amount = (float)floor});
    arrive(world, 0, NONE);
}

static void spawn_hero(World *world)
{
    const DungeonDef *def = dungeon_now(world);
    ObjectId hero = prefab_spawn(world, def->hero, rect_centre(ROOM_BOUNDS));
    Health *health = component_get(world, hero, &health_component);
    Motion *motion = component_get(world, hero, &motion_component);
    if (health && motion) {
        float life = dungeon_state(world)->life > 0 ? dungeon_state(world)->life : def->life;
        health->now.max_life = life > 0 ? life : health->now.max_life;
        health->now.life = life > 0 ? life : health->now.life;
        if (dungeon_state(world)->life == 0) {
            health_add_starting_life(health,
                                     (float)difficulty_get(world->content, world->state->difficulty)->extra_life);
        }
        motion->now.speed = def->speed > 0 ? def->speed : motion->now.speed;
        equipment_issue(world, hero, def);
    }
}

static void begin_run(World *world, int32_t dungeon, uint64_t seed, float life)
{
    *dungeon_state(world) = (DungeonState){.dungeon = dungeon, .seed = seed, .life = float_min(life, HEALTH_MAX_LIFE)};
    world->state->practice |= life > 0;
    world_pool(world, &inventory_pool)->count = 0;
    for (int32_t player = 0; player < player_count(world); player++) {
        *player_get(world, player) = (Player){0};
        spawn_hero(world);
    }
    dungeon_descend(world, 1);
}

static void start(World *world, const GameOptions *options)
{
    begin_run(world, options->place, options->seed, options->life);
    if (options->depth > 0) {
        dungeon_descend(world, options->depth + 1);
        world->state->practice = true;
    }
}

// Starts the same dungeon again from the first floor. The player has seen it already, so the run counts as practice.
static void retry(World *world)
{
    DungeonState state = *dungeon_state(world);
    object_destroy_all(world);
    world_end_step(world);
    world_pool(world, &room_pool)->count = world_pool(world, &variable_pool)->count = 0;
    world->state->status = STATUS_PLAYING;

    world->state->clock_start = world->state->step;
    world->state->combat = random_stream(state.seed, "combat");
    begin_run(world, state.dungeon, state.seed, state.life);
    if (duel_is_on(world)) {
        dungeon_descend(world, state.floor);
    }
    world->state->practice = true;
}

static void clear_room(World *world, Room *room)
{
    DungeonState *state = dungeon_state(world);
    const DungeonDef *def = dungeon_now(world);
    room->is_cleared = true;
    combat_clear_shots(world);
    world_emit(
        world,
        (Event){.type = &cleared_event, .position = rect_centre(ROOM_BOUNDS), .effect = CUE(def->effects.clear)});
    bool is_last = room->kind == ROOM_BOSS && state->floor >= (def->floors > 0 ? def->floors : DUNGEON_DEEPEST);
    if (is_last || duel_is_on(world)) {
        state->ending = VICTORY_STEPS;
    } else {
        room_contents_reward(world);
        equipment_note_clearing(world);
    }
}

static bool is_on_stairs(const World *world, ObjectId hero)
{
    ObjectId stairs = dungeon_state(world)->stairs;
    return object_exists(world, stairs) && world->awake[stairs.index] &&
           vec_length(transform_between(world, hero, stairs)) < STAIRS_REACH;
}

static void go_down_or_win(World *world)
{
    DungeonState *state = dungeon_state(world);
    for (int32_t player = 0; player < player_count(world); player++) {
        if (hero_health(world, player)) {
            health_shield(world, hero_health(world, player), 1);
        }
    }
    if (--state->ending == 0 && object_exists(world, state->stairs)) {
        dungeon_descend(world, state->floor + (state->floor < DUNGEON_DEEPEST));
    } else if (state->ending == 0) {
        world_finish(world, STATUS_WON);
    }
}

// The first living hero who takes the stairs or a door takes the others along.
static void watch_exits(World *world)
{
    DungeonState *state = dungeon_state(world);
    int32_t room = state->room;
    for (int32_t player = 0; player < player_count(world) && state->room == room && state->ending == 0; player++) {
        const Health *health = hero_health(world, player);
        if (!health || health_is_dead(health)) {
            continue;
        }
        ObjectId hero = health->base.owner;
        if (is_on_stairs(world, hero)) {
            state->ending = DESCENT_STEPS;
            world_emit(world, (Event){.type = &descending_event,
                                      .position = transform_world(world, hero)->position,
                                      .effect = CUE(dungeon_now(world)->effects.descend)});
        } else {
            loot_move_into_reach(world);
            doors_let_through(world, hero);
        }
    }
}

static void advance(World *world)
{
    if (dungeon_state(world)->ending > 0) {
        go_down_or_win(world);
    } else if (monsters_count(world) == 0 && !dungeon_here(world)->is_cleared) {
        clear_room(world, dungeon_here(world));
    } else if (monsters_count(world) == 0) {
        watch_exits(world);
    }
}

static void end_step(World *world)
{
    if (players_are_out(world)) {
        world_finish(world, STATUS_LOST);
    } else if (world->state->status == STATUS_PLAYING) {
        monsters_settle(world);
        doors_watch_cracks(world);
        advance(world);
    }
    signals_deliver(world);
}

static void declare(Schema *schema)
{
    static const TableType *const tables[] = {&theme_table, &layout_table,  &item_table,
                                              &drop_table,  &dungeon_table, &dungeon_check_table};
    for (int32_t i = 0; i < COUNT_OF(tables); i++) {
        schema_add_table(schema, tables[i]);
    }
    pool_register(schema, &dungeon_pool);
    pool_register(schema, &room_pool);
    monsters_declare(schema);
    equipment_declare(schema);
    loot_declare(schema);
    auditor_register(schema, &dungeon_auditor);
}

static int32_t first_place(const Content *content)
{
    return dungeon_ranked(content, 0);
}

static int32_t place(const World *world)
{
    return dungeon_state(world)->dungeon;
}

static const char *starting_place(const World *world)
{
    return dungeon_now(world)->id;
}

static int32_t music(const World *world)
{
    const ThemeDef *theme = dungeon_theme(world);
    bool is_at_boss = dungeon_here(world)->kind == ROOM_BOSS && !dungeon_here(world)->is_cleared;
    return is_at_boss && theme->boss_music != NONE ? theme->boss_music : theme->music;
}

static bool is_milestone(const Event *event)
{
    return event->type == &floor_event || event->type == &cleared_event;
}

static uint64_t place_seed(const Content *content, int32_t dungeon, uint64_t usual, int32_t date)
{
    return dungeon_seed(dungeon_get(content, dungeon), usual, date);
}

static const char *const readouts[] = {
    [READOUT_FLOOR] = "floor",
    [READOUT_FLOOR_TITLE] = "floorTitle",
    [READOUT_ROOM] = "room",
    [READOUT_MONSTERS_LEFT] = "monstersLeft",
    [READOUT_WEAPON] = "weapon",
    [READOUT_SEED] = "seed",
    NULL,
};

const Mode dungeon_mode = {
    .name = "dungeon",
    .order = 3,
    .place_key = "dungeon",
    .places = &dungeon_table,
    .declare = declare,
    .first_place = first_place,
    .place = place,
    .prepare = prepare,
    .start = start,
    .retry = retry,
    .has_one_life = true,
    .reload = reload,
    .end_step = end_step,
    .starting_place = starting_place,
    .music = music,
    .readouts = readouts,
    .place_event = &room_event,
    .is_milestone = is_milestone,
    .place_seed = place_seed,
};
