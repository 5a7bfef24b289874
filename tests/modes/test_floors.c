// Tests the rules that every floor keeps, and what the loader says of presets and layouts that can't keep them.
#include "support/dungeons.h"
#include "support/packs.h"

#include <stdlib.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
enum { SEEDS = 1000 };
#else
enum { SEEDS = 20000 };
#endif

static int32_t room_at(const Room *rooms, int32_t count, const Room *from, Side side)
{
    for (int32_t i = 0; i < count; i++) {
        if (rooms[i].x == from->x + (side == SIDE_RIGHT) - (side == SIDE_LEFT) &&
            rooms[i].y == from->y + (side == SIDE_DOWN) - (side == SIDE_UP)) {
            return i;
        }
    }
    return NONE;
}

// Counts the doors from the start to each room, on routes that avoid the boss and the secret room.
static void measure(const Room *rooms, int32_t count, int32_t distances[FLOOR_MOST_ROOMS])
{
    int32_t queue[FLOOR_MOST_ROOMS] = {0};
    memset(distances, 0xff, FLOOR_MOST_ROOMS * sizeof *distances);
    distances[0] = 0;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        const Room *room = &rooms[queue[head]];
        for (Side side = 0; side < SIDE_COUNT && room->kind != ROOM_BOSS; side++) {
            int32_t next = room->doors >> side & 1 ? room_at(rooms, count, room, side) : NONE;
            if (next != NONE && rooms[next].kind != ROOM_SECRET && distances[next] == NONE) {
                distances[next] = distances[queue[head]] + 1;
                queue[tail++] = next;
            }
        }
    }
}

static void check_doors(const Room *rooms, int32_t count, const Room *room)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int32_t next = room_at(rooms, count, room, side);
        bool has_door = room->doors >> side & 1;
        bool is_by_secret = next != NONE && (room->kind == ROOM_SECRET || rooms[next].kind == ROOM_SECRET);
        assert_int_equal(has_door, next != NONE && rooms[next].doors >> side_opposite(side) & 1);
        assert_int_equal(room->hidden >> side & 1, is_by_secret);
        assert_true(!is_by_secret || (has_door && room->kind != ROOM_BOSS));
    }
    int32_t ways = __builtin_popcount((unsigned)(room->doors & ~room->hidden));
    assert_true(ways == 1 || (room->kind != ROOM_BOSS && room->kind != ROOM_TREASURE && room->kind != ROOM_SHOP));
    assert_true(room->kind != ROOM_SECRET || __builtin_popcount((unsigned)room->hidden) >= 2);
}

static void check_floor(const Content *content, const DungeonDef *dungeon, uint64_t seed, int32_t floor)
{
    Room rooms[FLOOR_MOST_ROOMS];
    int32_t distances[FLOOR_MOST_ROOMS];
    int32_t kinds[ROOM_KIND_COUNT] = {0};
    int32_t count = floor_plan(content, dungeon, seed, floor, rooms);
    int32_t boss = 0;
    int32_t furthest = 0;
    assert_in_range(count, dungeon_rules(dungeon, floor).rooms.min, dungeon_rules(dungeon, floor).rooms.max);
    assert_int_equal(rooms[0].kind, ROOM_START);
    measure(rooms, count, distances);
    for (int32_t i = 0; i < count; i++) {
        kinds[rooms[i].kind]++;
        check_doors(rooms, count, &rooms[i]);
        assert_int_equal(distances[i] == NONE, rooms[i].kind == ROOM_SECRET);
        assert_int_equal(layout_get(content, rooms[i].layout)->kind, rooms[i].kind);
        boss = rooms[i].kind == ROOM_BOSS ? distances[i] : boss;
        furthest = distances[i] > furthest ? distances[i] : furthest;
    }
    assert_true(boss >= 3);
    assert_true(boss == furthest);
    assert_int_equal(kinds[ROOM_NORMAL], count - 5);
    assert_true(kinds[ROOM_BOSS] == 1);
    assert_true(kinds[ROOM_TREASURE] == 1);
    assert_true(kinds[ROOM_SHOP] == 1);
    assert_true(kinds[ROOM_SECRET] == 1);
}

TEST(every_seed_of_every_preset_makes_a_floor_worth_exploring)
{
    const Content *content = descent_content();
    assert_int_equal(content_count(content, &dungeon_table), 6);
    for (int32_t preset = 0; preset < content_count(content, &dungeon_table); preset++) {
        const DungeonDef *dungeon = dungeon_get(content, preset);
        for (int32_t seed = 0; seed < SWEEP(200, SEEDS); seed++) {
            check_floor(content, dungeon, (uint64_t)seed, 1 + seed % (dungeon->floors > 0 ? dungeon->floors : 12));
        }
    }
}

TEST(so_does_every_size_that_a_preset_may_ask_for)
{
    DungeonDef dungeon = *dungeon_get(descent_content(), 0);
    for (int32_t size = FLOOR_FEWEST_ROOMS; size <= FLOOR_MOST_ROOMS; size++) {
        dungeon.rooms = (RoomRange){size, size};
        for (uint64_t seed = 0; seed < (size < 12 ? 100U : 1U) * SWEEP(1, 20); seed++) {
            check_floor(descent_content(), &dungeon, UINT64_MAX - seed, 1);
        }
    }
}

#define OPEN "'...............',"

TEST(what_cannot_make_a_floor_or_a_room_is_an_error_at_its_place)
{
    const char *const cases[][3] = {
        {"{'dungeons': {'big': {'rooms': {'min': @6}}}}", "impossible-floor", "at least 7 rooms"},
        {"{'rooms': {'a': {'rows': @[" OPEN "'...............']}}}", "bad-layout", "has 2 rows"},
        {"{'rooms': {'a': {'rows': [" OPEN OPEN OPEN OPEN OPEN OPEN OPEN OPEN "@'...']}}}", "bad-layout",
         "has 3 tiles"},
        {"{'rooms': {'a': {'rows': [@'m#.............', '#..............'," OPEN OPEN OPEN OPEN OPEN OPEN
         "'...............']}}}",
         "unreachable", "the \"m\" at character 1"},
        {"{'rooms': {'a': {'rows': [" OPEN OPEN OPEN OPEN OPEN OPEN "'OOOOOOOOOOOOOOO'," OPEN "@'...............']}}}",
         "unreachable", "the door \"down\""},
        {"{'rooms': {'a': {'rows': [" OPEN OPEN OPEN OPEN OPEN OPEN "'#######c#######'," OPEN "@'...............']}}}",
         "unreachable", "the door \"down\""},
        {"{'rooms': {'a': {'kind': 'boss', 'monsters': ['mire'], 'rows': @[" OPEN OPEN OPEN OPEN OPEN OPEN OPEN OPEN
         "'...............']}}}",
         "bad-layout", "where the boss appears"},
        {"{'themes': {'ossuary': {'breakable': @'merchant'}}}", "wrong-type", "block a room"},
        {"{'screens': {'descentScreen': {'buttons': {'roll': {'input': @'rol'}}}}}", "unknown-name",
         "did you mean \"roll\"?"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        TestPack mod = packs_mod(cases[i][0]);
        assert_problems(LOAD(TEST_HOME, mod.folder),
                        (Expected){SEVERITY_ERROR, cases[i][1], mod.mark, NULL, cases[i][2]});
    }
}

TEST(the_simulator_prints_a_floor_for_each_seed)
{
    Outcome three = RUN("starcrypt-sim", "floor", "--dungeon", "daily", "--seed", "7", "--count", "3", "--floor", "2");
    Outcome last = RUN("starcrypt-sim", "floor", "--dungeon", "daily", "--seed", "9", "--floor", "2");
    assert_int_equal(three.status, 0);
    assert_contains(three.out, quoted("{'seed':'7','floor':2,'rooms':[{'x':0,'y':0,'kind':'start','layout':'"));
    assert_string_equal(strchr(strchr(three.out, '\n') + 1, '\n') + 1, last.out);
    assert_contains(RUN("starcrypt-sim", "floor").err, "floor needs a preset");
    assert_contains(RUN("starcrypt-sim", "floor", "--dungeon", "big", "--floor", "4").err, "at most 3");
    assert_int_equal(RUN("starcrypt-sim", "floor", "--dungeon", "huge").status, 2);
}

TEST(the_daily_preset_goes_by_the_date_and_a_fixed_one_by_its_seed)
{
    const Content *content = play_content(TEST_HOME, "{'dungeons': {'big': {'seed': 0}}}");
    const char *const presets[] = {"standard", "daily", "big"};
    const uint64_t seeds[] = {5, 20270101, 0};
    for (int32_t i = 0; i < COUNT_OF(presets); i++) {
        assert_int_equal(
            dungeon_seed(dungeon_get(content, content_find(content, &dungeon_table, presets[i])), 5, 20270101),
            seeds[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_of_every_preset_makes_a_floor_worth_exploring),
        cmocka_unit_test(so_does_every_size_that_a_preset_may_ask_for),
        cmocka_unit_test(what_cannot_make_a_floor_or_a_room_is_an_error_at_its_place),
        cmocka_unit_test(the_simulator_prints_a_floor_for_each_seed),
        cmocka_unit_test(the_daily_preset_goes_by_the_date_and_a_fixed_one_by_its_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
