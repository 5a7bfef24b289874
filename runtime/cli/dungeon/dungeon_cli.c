// Adds --floor, --room and the command `starcrypt-sim floor`, and reports the floor and room in the final state.
#include "base/text.h"
#include "cli/launch.h"
#include "cli/mode_cli.h"
#include "cli/report.h"
#include "modes/dungeon/dungeon.h"
#include "modes/dungeon/monsters.h"

#include <inttypes.h>

static const char *read_floor(void *member, const char *value)
{
    int32_t *floor = member;
    bool fits = text_to_number(value, floor) && *floor > 0 && *floor <= DUNGEON_DEEPEST;
    return fits ? NULL : "a whole number from 1 to 1000000";
}

static bool apply_room(const StartOptions *options, const Content *content, GameOptions *start)
{
    const char *room = start_options_get(options, "room").text;
    int32_t mode = mode_index(content, &dungeon_mode);
    if (room && (!options->edit || (start->mode != NONE && start->mode != mode))) {
        options_misuse(options->program, "--room says where the editor starts: --edit --room ID");
        return false;
    }
    start->mode = room && dungeon_ranked(content, 0) != NONE ? mode : start->mode;
    int32_t layout = NONE;
    return launch_find_entry(options->program, content, &layout_table, room, &layout);
}

static bool apply_floor(const StartOptions *options, const Content *content, GameOptions *start)
{
    int32_t floor = start_options_get(options, "floor").number;
    const char *dungeon = start_options_get(options, dungeon_mode.place_key).text;
    if (floor == 0) {
        return true;
    }
    if (!dungeon) {
        options_misuse(options->program, "--floor needs a dungeon: --dungeon PRESET");
        return false;
    }
    int32_t floors = dungeon_get(content, start->place)->floors;
    if (floors > 0 && floor > floors) {
        options_misuse(options->program, "--floor must be at most %d, the last floor of \"%s\"", floors, dungeon);
        return false;
    }
    start->depth = floor - 1;
    return true;
}

static bool apply(const StartOptions *options, const Content *content, GameOptions *start)
{
    return apply_room(options, content, start) && apply_floor(options, content, start);
}

// Chooses the first floor that may have the enemy, unless --floor has chosen one.
static void find_enemy(const StartOptions *options, const Content *content, GameOptions *start)
{
    enum { FLOORS_TRIED = 16 };
    int32_t dungeon = start->mode == NONE ? dungeon_ranked(content, 0) : start->place;
    bool is_free = dungeon != NONE && start_options_get(options, "floor").number == 0;
    for (int32_t floor = 1; is_free && floor <= FLOORS_TRIED; floor++) {
        if (monsters_suit(content, start->duel.enemy, dungeon_rules(dungeon_get(content, dungeon), floor).theme)) {
            start->mode = mode_index(content, &dungeon_mode);
            start->place = dungeon;
            start->depth = floor - 1;
            return;
        }
    }
}

static json_t *describe_room(const Content *content, const Room *room)
{
    json_t *doors = json_array();
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (room->doors >> side & 1) {
            json_array_append_new(doors, json_string(side_words[side]));
        }
    }
    return json_pack("{si si ss ss so}", "x", room->x, "y", room->y, "kind", room_kind_words[room->kind], "layout",
                     layout_get(content, room->layout)->id, "doors", doors);
}

static void report(const World *world, json_t *state)
{
    json_object_set_new(state, "floor", json_integer(dungeon_state(world)->floor));
    json_object_set_new(state, "room", describe_room(world->content, dungeon_here(world)));
}

static void print_floors(const Content *content, const StartOptions *options, GameOptions start)
{
    const DungeonDef *dungeon = dungeon_get(content, start.place);
    int32_t floor = start.depth + 1;
    int32_t count = start_options_get(options, "count").number;
    for (int32_t i = 0; (i == 0 || i < count) && !ferror(stdout); i++) {
        uint64_t seed = start.seed + (uint64_t)i;
        Room rooms[FLOOR_MOST_ROOMS];
        json_t *list = json_array();
        for (int32_t r = 0, size = floor_plan(content, dungeon, seed, floor, rooms); r < size; r++) {
            json_array_append_new(list, describe_room(content, &rooms[r]));
        }
        report_line(json_pack("{so si so}", "seed", json_sprintf("%" PRIu64, seed), "floor", floor, "rooms", list),
                    stdout);
    }
}

static const OptionDef start_table[] = {{"--floor", "F", "start on this floor of it, for practice", .read = read_floor},
                                        {0}};
static const OptionDef editor_table[] = {
    {"--room", "ID", "open the editor on this layout of a dungeon's room", .before = "--no-mods"}, {0}};
static const OptionDef command_table[] = {{"--count", "K", "for the command floor: lay out so many seeds in a row",
                                           .read = options_read_count, .before = "--difficulty"},
                                          {0}};

static const SimCommand floor_command = {
    .name = "floor",
    .usage = "--dungeon PRESET --seed N [--count K] [--floor F]",
    .summary = "prints the rooms of a dungeon's floor, a line for each seed.",
    .example = "--dungeon standard --seed 7 --count 3",
    .missing_place = "floor needs a preset: starcrypt-sim floor --dungeon PRESET",
    .options = command_table,
    .run = print_floors,
};

const ModeCli dungeon_cli = {
    .place_value = "PRESET",
    .place_help = "start a run through this dungeon",
    .options = start_table,
    .editor_options = editor_table,
    .command = &floor_command,
    .apply = apply,
    .find_enemy = find_enemy,
    .report = report,
    .omits_object = dungeon_has_put_away,
};
