// Declares the fields of a dungeon's preset, checks that its floors can be built, and computes each floor's rules.
#include "modes/dungeon/presets.h"

#include "content/loader.h"
#include "content/range.h"
#include "look/effects.h"
#include "look/screens.h"
#include "look/variable_table.h"
#include "modes/dungeon/items.h"
#include "modes/dungeon/monsters.h"
#include "modes/dungeon/room_crowds.h"
#include "world/player.h"
#include "world/prefabs.h"

#include <string.h>

#define MOST_DENSITY 4
#define MOST_MULTIPLE 1000

FloorRules dungeon_rules(const DungeonDef *dungeon, int32_t floor)
{
    float descents = (float)(floor - 1);
    const FloorGrowth *growth = &dungeon->growth;
    float more_rooms = floorf(growth->rooms * descents);
    return (FloorRules){
        .theme = dungeon->themes.items[(floor - 1) % dungeon->themes.count],
        .rooms = {(int32_t)float_min((float)dungeon->rooms.min + more_rooms, FLOOR_MOST_ROOMS),
                  (int32_t)float_min((float)dungeon->rooms.max + more_rooms, FLOOR_MOST_ROOMS)},
        .density = float_min(dungeon->density + growth->density * descents, MOST_DENSITY),
        .enemy_life = float_min(dungeon->enemy_life + growth->enemy_life * descents, MOST_MULTIPLE),
        .enemy_speed = float_min(dungeon->enemy_speed + growth->enemy_speed * descents, 2 * dungeon->enemy_speed),
    };
}

int32_t dungeon_ranked(const Content *content, int32_t rank)
{
    int32_t count = content_count(content, &dungeon_table);
    for (int32_t i = 0; i < count; i++) {
        int32_t before = 0;
        for (int32_t other = 0; other < count; other++) {
            int32_t lead = dungeon_get(content, i)->order - dungeon_get(content, other)->order;
            before += lead > 0 || (lead == 0 && other < i);
        }
        if (before == rank) {
            return i;
        }
    }
    return NONE;
}

uint64_t dungeon_seed(const DungeonDef *dungeon, uint64_t usual, int32_t date)
{
    if (dungeon->is_daily) {
        return (uint64_t)date;
    }
    return dungeon->has_seed ? (uint64_t)dungeon->seed : usual;
}

float layout_weight(const LayoutDef *layout, RoomKind kind, int32_t theme, int32_t floor)
{
    return layout->kind == (int32_t)kind && layout->min_floor <= floor && themes_allow(&layout->themes, theme)
               ? layout->weight
               : 0;
}

static void finish_range(Loader *loader, const Node *node, void *value)
{
    const RoomRange *range = value;
    range_check(loader, node, range->min, range->max);
    if (range->min < FLOOR_FEWEST_ROOMS) {
        loader_error(loader, node_at(node, "min"), "impossible-floor",
                     "a floor needs at least %d rooms: the start, two more on the way to the boss, the boss's, a "
                     "treasure room, a shop and a secret room",
                     FLOOR_FEWEST_ROOMS);
    }
}

static const Field range_fields[] = {
    FIELD_INT(RoomRange, min, "min", .required = true, .max = FLOOR_MOST_ROOMS,
              .help = "The smallest number of rooms."),
    FIELD_INT(RoomRange, max, "max", .required = true, .max = FLOOR_MOST_ROOMS, .help = "The largest number of rooms."),
};

static const Shape range_of_rooms_shape = {SHAPE(RoomRange, range_fields), .shorthand = 2, .finish = finish_range};

static const Field growth_fields[] = {
    FIELD_FLOAT(FloorGrowth, rooms, "rooms", .max = FLOOR_MOST_ROOMS,
                .help = "The number of rooms that each further floor adds. A floor has at most 100 rooms."),
    FIELD_FLOAT(FloorGrowth, density, "density", .max = MOST_DENSITY,
                .help = "The amount that each further floor adds to `density`, which stops at 4."),
    FIELD_FLOAT(FloorGrowth, enemy_life, "enemyLife", .max = MOST_MULTIPLE,
                .help = "The amount that each further floor adds to `enemyLife`."),
    FIELD_FLOAT(FloorGrowth, enemy_speed, "enemySpeed", .max = 10,
                .help =
                    "The amount that each further floor adds to `enemySpeed`, which stops at twice its first value."),
};

static const Shape growth_shape = {SHAPE(FloorGrowth, growth_fields)};

#define FIELD_PREFAB(...) FIELD_NAME(__VA_ARGS__, .table = &prefab_table)

static const Field furniture_fields[] = {
    FIELD_PREFAB(Furniture, pedestal, "pedestal", .help = "The prefab on which an item lies."),
    FIELD_PREFAB(
        Furniture, chest, "chest",
        .help =
            "The prefab for a `c` in a room's layout. Its rules must use the action `release` to drop what it holds."),
    FIELD_PREFAB(Furniture, merchant, "merchant", .help = "The prefab for an `M` in a room's layout."),
    FIELD_PREFAB(Furniture, stairs, "stairs",
                 .help = "The prefab for the stairs to the next floor, which appear when the boss is dead."),
};

static const Shape furniture_shape = {SHAPE(Furniture, furniture_fields)};

#define FIELD_EFFECT(member, key, its_help) \
    FIELD_NAME(DungeonEffects, member, key, .table = &effect_table, .help = (its_help))

static const Field effect_fields[] = {
    FIELD_EFFECT(enter, "barred",
                 "The effect that plays when the hero enters a room with monsters, and the doors close."),
    FIELD_EFFECT(clear, "cleared", "The effect that plays when a room is cleared, and the doors open."),
    FIELD_EFFECT(secret, "secret", "The effect that plays where a hidden door opens."),
    FIELD_EFFECT(found, "found", "The effect that plays where the hero takes an item."),
    FIELD_EFFECT(bought, "bought", "The effect that plays where the hero buys something."),
    FIELD_EFFECT(refused, "refused", "The effect that plays where the hero cannot afford something."),
    FIELD_EFFECT(swap, "swap", "The effect that plays when the hero changes weapons."),
    FIELD_EFFECT(descend, "descend", "The effect that plays when the hero takes the stairs."),
};

static const Shape effects_shape = {SHAPE(DungeonEffects, effect_fields)};

// Only a theme's first floor needs checking. When the themes repeat, there can only be more layouts to choose from.
static void check_floor(Loader *loader, const Node *node, int32_t theme, int32_t floor)
{
    const Content *content = loader->content;
    const char *name = content_id(content, &theme_table, theme);
    bool draws_boss = false;
    for (RoomKind kind = 0; kind < ROOM_KIND_COUNT; kind++) {
        float weight = 0;
        for (int32_t i = 0; i < content_count(content, &layout_table); i++) {
            const LayoutDef *layout = layout_get(content, i);
            weight += layout_weight(layout, kind, theme, floor);
            draws_boss |= layout_weight(layout, kind, theme, DUNGEON_DEEPEST) > 0 &&
                          memchr(layout->grounds->cells, CELL_BOSS, ROOM_CELLS);
        }
        if (weight == 0) {
            loader_error(loader, node, "impossible-floor",
                         "no entry of \"rooms\" is of the kind \"%s\" and fit for floor %d, with the theme \"%s\"",
                         room_kind_words[kind], floor, name);
            return;
        }
    }
    Random random = {0};
    if ((draws_boss && monsters_draw(content, ROLE_BOSS, theme, &random) == NONE) ||
        monsters_draw(content, ROLE_MELEE, theme, &random) == NONE) {
        loader_error(loader, node, "impossible-floor",
                     "the theme \"%s\" needs an enemy whose \"monster\" component has the role \"boss\", and one with "
                     "another role",
                     name);
    }
}

static void finish_dungeon(Loader *loader, const Node *node, void *value)
{
    DungeonDef *dungeon = value;
    dungeon->title = dungeon->title[0] ? dungeon->title : dungeon->id;
    dungeon->has_seed = node_get(node, "seed") != NULL;
    dungeon->screen =
        node_get(node, "screen") ? dungeon->screen : content_find(loader->content, &screen_table, "dungeonScreen");
    for (int32_t i = 0; i < dungeon->weapons.count; i++) {
        if (item_get(loader->content, dungeon->weapons.items[i])->weapon == NONE && loader->failures == 0) {
            loader_error(loader, node_at(node, "weapons"), "wrong-type", "the item \"%s\" is no weapon",
                         content_id(loader->content, &item_table, dungeon->weapons.items[i]));
        }
    }
    // After an error elsewhere, what seems to be missing may just not have been read.
    for (int32_t i = 0; i < dungeon->themes.count && loader->failures == 0; i++) {
        check_floor(loader, node_at(node, "themes"), dungeon->themes.items[i], i + 1);
    }
}

#define FIELD_NAMES_IN_ORDER(...) \
    FIELD_LIST(__VA_ARGS__, .of = FIELD_KIND_NAME, .lone = true, .required = true, .least = 1)

static const Field dungeon_fields[] = {
    FIELD_ID(DungeonDef, id),
    FIELD_TEXT(DungeonDef, title, "title", .help = "The dungeon's name in the menu. By default the dungeon's id."),
    FIELD_TEXT(DungeonDef, description, "description", .help = "One line that describes the dungeon in the menu."),
    FIELD_INT(DungeonDef, order, "order", .initial = 100, .min = -1e6, .max = 1e6,
              .help = "The dungeon's position in the menu. Lower numbers come first."),
    FIELD_INT(DungeonDef, floors, "floors", .initial = 3, .max = DUNGEON_DEEPEST,
              .help = "The number of floors. The player wins by killing the last floor's boss, and with 0 the dungeon "
                      "has no end."),
    FIELD_NAMES_IN_ORDER(DungeonDef, themes, "themes", .table = &theme_table,
                         .help = "The themes of the floors, in order. After the last theme, the list starts again."),
    FIELD_STRUCT(DungeonDef, rooms, "rooms", .shape = &range_of_rooms_shape, .initial = 12,
                 .help = "The number of rooms on the first floor, including the special rooms."),
    FIELD_FLOAT(DungeonDef, density, "density", .initial = 1, .max = MOST_DENSITY,
                .help = "The number of monsters that appear for each monster's place in a layout. It does not apply to "
                        "a boss's room."),
    FIELD_FLOAT(DungeonDef, enemy_life, "enemyLife", .initial = 1, .min = 0.01, .max = MOST_MULTIPLE,
                .help = "The factor that multiplies the monsters' life."),
    FIELD_FLOAT(DungeonDef, enemy_speed, "enemySpeed", .initial = 1, .min = 0.01, .max = 10,
                .help = "The factor that multiplies the `speed` of the monsters' `motion`."),
    FIELD_STRUCT(DungeonDef, growth, "perFloor", .shape = &growth_shape,
                 .help = "How much `rooms`, `density`, `enemyLife` and `enemySpeed` grow with each further floor."),
    FIELD_FLOAT(DungeonDef, life, "life", .max = HEALTH_MAX_LIFE,
                .help = "The hero's life at the start. By default the life of the hero's prefab."),
    FIELD_FLOAT(DungeonDef, speed, "speed", .max = 32,
                .help = "The hero's speed, in pixels per step. By default the speed of the hero's prefab."),
    FIELD_INT(
        DungeonDef, seed, "seed", .max = PLAYER_MAX_SCORE,
        .help = "A fixed seed, which gives every run the same floors and loot. By default each run has its own seed."),
    FIELD_FLAG(DungeonDef, is_daily, "daily",
               .help =
                   "Whether the seed is the date in UTC, so that all players get the same dungeon on the same day."),
    FIELD_PREFAB(DungeonDef, hero, "hero", .required = true,
                 .help = "The prefab for the hero. It needs the tag `hero`, `health`, a `topDown` `motion`, and a body "
                         "smaller than 32 pixels."),
    FIELD_NAMES_IN_ORDER(DungeonDef, weapons, "weapons", .table = &item_table, .most = DUNGEON_SLOTS,
                         .help = "The one or two weapons, from `items`, with which the hero starts."),
    FIELD_NAME(DungeonDef, currency, "currency", .table = &variable_table,
               .help = "The variable with which the hero pays in shops. Without one, everything is free."),
    FIELD_FLOAT(DungeonDef, crack_life, "crackLife", .initial = 3, .min = 0.001, .max = HEALTH_MAX_LIFE,
                .help = "The total damage that opens a hidden door."),
    FIELD_STRUCT(DungeonDef, furniture, "furniture", .shape = &furniture_shape,
                 .help = "The prefabs for the pedestals, chests, merchants and stairs of every floor."),
    FIELD_STRUCT(DungeonDef, effects, "effects", .shape = &effects_shape,
                 .help = "The effects that play when something happens in the dungeon."),
    FIELD_NAME(DungeonDef, screen, "screen", .table = &screen_table,
               .help = "The entry of `screens` that is the dungeon's HUD. By default `dungeonScreen`."),
    FIELD_DERIVED(DungeonDef, has_seed),
};

static const Shape dungeon_shape = {SHAPE(DungeonDef, dungeon_fields), .finish = finish_dungeon};

// This runs late, when the prefabs have been completed.
static void check_heroes(Loader *loader)
{
    const Content *content = loader->content;
    const Table *table = content_table(content, &dungeon_table);
    for (int32_t i = 0; i < table->ids.count && loader->failures == 0; i++) {
        const Blueprint *hero = prefab_get(content, dungeon_get(content, i)->hero);
        const MotionDef *motion = blueprint_settings(hero, &motion_component);
        if (!motion || motion->mode != MOTION_TOP_DOWN || !blueprint_settings(hero, &health_component) ||
            !name_set_has(&hero->traits.tags, content_find(content, &tag_table, "hero")) ||
            float_max(hero->traits.body.width, hero->traits.body.height) >= ROOM_TILE) {
            loader_error(loader, node_at(table->entries[i].node, "hero"), "wrong-type",
                         "a dungeon's hero needs the tag \"hero\", \"health\", \"motion\" in the mode \"topDown\", and "
                         "a body smaller than a tile of 32");
        }
    }
}

static void check_dungeons(Loader *loader)
{
    check_heroes(loader);
    room_crowds_check(loader);
}

const TableType dungeon_table = {
    .name = "dungeons",
    .noun = "dungeon",
    .help = "This table holds the dungeons that the menu offers. Each entry sets the floors, the hero and the "
            "difficulty of a run.",
    .shape = &dungeon_shape,
};

const TableType dungeon_check_table = {
    .name = "dungeonChecks", .noun = "dungeon", .derived = true, .is_late = true, .finish = check_dungeons};
