// Tests rooms, doors, monsters, gear and loot.
#include "combat/shots/bullets_controller.h"
#include "kit/rules/variables.h"
#include "kit/zones.h"
#include "modes/dungeon/loot.h"
#include "modes/dungeon/pathfinding.h"
#include "support/dungeons.h"
#include "world/prefabs.h"

#include <string.h>

// These layouts are the same when mirrored.
#define OPEN "'...............',"
#define ROWS(top, middle) "'" top "'," OPEN OPEN OPEN "'" middle "'," OPEN OPEN OPEN "'" top "'"
#define EMPTY_ROOM ROWS("...............", "...............")
#define DUMMY \
    "'enemies': {'dummy': {'life': 1000, 'body': {'width': 20, 'height': 20}, 'components': {'motion': {'mode': " \
    "'topDown'}}}},"

static Vec2 hero_at(const Game *game)
{
    return transform_world(game->world, player_hero(game->world, 0))->position;
}

static InputState pressing(const Game *game, const char *action)
{
    return PRESSING(action_find(game->world->game, action));
}

// Pushes into the first open door, and returns whether that led anywhere.
static bool try_a_door(Game *game)
{
    Side side = (Side)__builtin_ctz((unsigned)(dungeon_here(game->world)->doors & ~dungeon_here(game->world)->hidden));
    Vec2 sill = cell_centre(cell_holding(side_door(side)));
    put_hero(game, sill.x, sill.y);
    return play_count(game, 10, MOVING(side_direction(side).x, side_direction(side).y), "room", NULL) > 0;
}

TEST(doors_stay_barred_until_a_splitters_children_are_dead)
{
    Game *game = descend_into("", "'ooze'", ROWS("1.............1", "..............."));
    play_steps(game, 60, IDLE);
    assert_false(try_a_door(game));
    for (int32_t i = 0; i < 4; i++) {
        health_kill(game->world, play_health(game, "ooze"), NO_OBJECT);
        assert_int_equal(play_count(game, 1, IDLE, "cleared", NULL), 0);
    }
    assert_int_equal(play_census(game, "ooze"), 0);
    assert_int_equal(monsters_count(game->world), 8);
    assert_false(try_a_door(game));
    slay_all(game);
    assert_true(try_a_door(game));
}

TEST(a_room_keeps_what_was_left_in_it_and_its_monsters_stay_dead)
{
    Game *game = descend_into("", "'skeleton'", ROWS("u.1.........1.u", "..............."));
    slay_all(game);
    dungeon_enter(game->world, 1, NONE);
    assert_true(dungeon_has_put_away(game->world, play_object(game, "ossuaryPot")));
    dungeon_enter(game->world, 0, NONE);
    assert_int_equal(monsters_count(game->world), 0);
    assert_true(play_census(game, "ossuaryPot") >= 4);
    assert_true(try_a_door(game));
}

TEST(a_diagonal_is_no_faster_and_a_wall_is_slid_along)
{
    Game *game = descend_into("", "", EMPTY_ROOM);
    put_hero(game, 100, 100);
    play_steps(game, 30, RIGHT);
    float straight = hero_at(game).x - 100;
    play_steps(game, 30, IDLE);
    put_hero(game, 100, 100);
    play_steps(game, 30, MOVING(1, 1));
    assert_within(vec_length(vec_subtract(hero_at(game), (Vec2){100, 100})), straight, 0.01);
    put_hero(game, 30, 12);
    play_steps(game, 40, MOVING(1, -1));
    assert_true(hero_at(game).x > 85);
    assert_true(hero_at(game).y >= 9);
}

TEST(no_knockback_puts_a_monster_through_a_wall_or_a_rock)
{
    Game *game = descend_into(DUMMY "'heroWeapons': {'starlockShot': {'knockback': 1000}},", "'dummy'",
                              ROWS("...............", "..#1.......1#.."));
    int32_t hits = play_count(game, 120, AIMING(1, 0), "damaged", "dummy") +
                   play_count(game, 120, AIMING(-1, 0), "damaged", "dummy");
    assert_true(hits >= 8);
    Query everything = {0};
    for (ObjectId id; query_next(game->world, &everything, &id);) {
        if (component_get(game->world, id, &monster_component)) {
            assert_within(fabsf(transform_world(game->world, id)->position.x - 240), 133.95, 0.1);
        }
    }
}

TEST(no_monster_appears_near_the_hero_or_attacks_in_the_first_half_second)
{
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Game *game = descend(descent_content(), "hardcore", seed);
        World *world = game->world;
        dungeon_descend(world, 1 + (int32_t)seed % 3);
        for (int32_t room = 1; room < dungeon_room_count(world); room++) {
            dungeon_enter(world, room, (int32_t)(seed + (uint64_t)room) % SIDE_COUNT);
            const Pool *monsters = component_pool(world, &monster_component)->pool;
            for (int32_t i = 0; i < monsters->count; i++) {
                assert_true(vec_length(transform_between(world, player_hero(world, 0),
                                                         ((Monster *)pool_at(monsters, i))->base.owner)) > 96);
            }
            assert_int_equal(play_count(game, 30, IDLE, "shot", NULL), 0);
            assert_int_equal(players_tally(world).hits_taken + bullets_of(world, BULLETS_PLAIN).count, 0);
        }
    }
}

TEST(what_is_summoned_onto_the_hero_appears_beside_it_and_waits)
{
    Game *game = descend_into("'prefabs': {'delver': {'components': {'rules': {'start': {'summon': 'skeleton'}}}}},",
                              "", EMPTY_ROOM);
    play_steps(game, 1, IDLE);
    assert_true(vec_length(vec_subtract(play_position(game, "skeleton"), hero_at(game))) >= MONSTER_CLEARANCE);
    assert_true(play_until(game, IDLE, "damaged", "hero") > 30);
}

TEST(a_chaser_goes_round_rocks_and_its_touch_has_a_cooldown)
{
    Game *game = descend_into(
        "", "'skeleton'",
        OPEN OPEN "'..#.........#..', '..#.........#..', '.1#.........#1.', '..#.........#..', '..#.........#..'," OPEN
                  "'...............'");
    assert_in_range(play_until(game, IDLE, "damaged", "hero"), 200, 500);
    assert_int_equal(play_count(game, 59, IDLE, "damaged", "hero"), 0);
    assert_int_equal(play_count(game, 30, IDLE, "damaged", "hero"), 1);
}

TEST(a_pack_of_chasers_does_not_melt_into_one)
{
    Game *game = descend_into("", "'skeleton'", ROWS("11...........11", "..............."));
    const Pool *monsters = component_pool(game->world, &monster_component)->pool;
    const Monster *pack = monsters->items;
    play_steps(game, 300, IDLE);
    float sum = 0;
    for (int32_t i = 1; i < monsters->count; i++) {
        sum += vec_length(transform_between(game->world, pack[i - 1].base.owner, pack[i].base.owner));
    }
    assert_true(sum / (float)(monsters->count - 1) > 12);
}

// Lists the loot that is on offer, on the floor or held in the hero's room.
static const char *list_loot(const Game *game)
{
    const World *world = game->world;
    uint64_t sum = 0;
    Query everything = {0};
    for (ObjectId id; query_next(world, &everything, &id);) {
        const Pedestal *pedestal = component_get(world, id, &pedestal_component);
        const Container *container = component_get(world, id, &container_component);
        if (!dungeon_has_put_away(world, id) &&
            (pedestal || container || component_get(world, id, &pickup_component))) {
            uint64_t what = pedestal    ? hash_chain((uint64_t)pedestal->item, (uint64_t)pedestal->drop)
                            : container ? hash_chain((uint64_t)container->drops[0], (uint64_t)container->drops[1])
                                        : 0;
            sum += hash_chain((uint64_t)world->objects[id.index].blueprint, what);
        }
    }
    return formatted("%llx", (unsigned long long)sum);
}

TEST(loot_is_the_same_by_any_route)
{
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Game *games[] = {descend(descent_content(), "standard", seed), descend(descent_content(), "standard", seed)};
        const char *loot[FLOOR_MOST_ROOMS] = {0};
        int32_t count = dungeon_room_count(games[0]->world);
        for (int32_t room = 1; room < count; room++) {
            dungeon_enter(games[0]->world, room, SIDE_UP);
            loot[room] = list_loot(games[0]);
            play_randomly(games[0], seed, 20);
        }
        give_item(games[1], "needle");
        for (int32_t room = count - 1; room > 0; room--) {
            dungeon_enter(games[1]->world, room, SIDE_LEFT);
            assert_string_equal(list_loot(games[1]), loot[room]);
        }
        assert_string_not_equal(loot[room_of_kind(games[0], ROOM_SHOP)], "0");
    }
}

TEST(an_items_luck_does_not_depend_on_how_the_fight_went)
{
    float first = 0;
    for (int32_t wasted = 0; wasted < 4; wasted++) {
        Game *game = descend_into("'items': {'a': {'cleared': [{'if': {'chance': 0.5}, 'then': {'add': 1, 'to': "
                                  "'cells'}}, {'if': {'chance': 0.5}, 'then': {'add': 2, 'to': 'cells'}}, {'if': "
                                  "{'chance': 0.5}, 'then': {'add': 4, 'to': 'cells'}}, {'add': 8, 'to': 'cells'}]}},",
                                  "'skeleton'", ROWS("1.............1", "..............."));
        give_item(game, "a");
        game->world->state->combat = random_stream((uint64_t)wasted, "combat");
        slay_all(game);
        first = wasted == 0 ? play_variable(game, "cells") : first;
        assert_true(first >= 8);
        assert_true(play_variable(game, "cells") == first);
    }
}

TEST(a_drop_lands_where_the_hero_can_walk_in_every_layout)
{
    Game *game = descend(descent_content(), "standard", 1);
    World *world = game->world;
    Random random = random_stream(1, "drops");
    for (int32_t layout = 0; layout < content_count(world->content, &layout_table); layout++) {
        dungeon_here(world)->layout = layout;
        const Ground *ground = dungeon_ground(world, dungeon_here(world));
        for (int32_t i = 0; i < 100; i++) {
            Vec2 wanted = {random_float(&random, -40, 520), random_float(&random, -40, 330)};
            Vec2 place = pathfinding_free_place(world, wanted, 0);
            assert_true(rect_contains(ROOM_BOUNDS, place));
            assert_true(ground->is_reached[cell_holding(place)]);
            assert_null(strchr("#OF^", ground->cells[cell_holding(place)]));
        }
    }
    game = descend_into("'drops': {'coin': {'monster': 1000000}}, 'enemies': {'caveBat': {'components': {'rules': "
                        "{'died': {'spawn': 'key'}}}}},",
                        "",
                        OPEN "'.OOO.......OOO.', '.OFO.......OFO.', '.OOO.......OOO.'," OPEN
                             "'.OOO.......OOO.', '.OFO.......OFO.', '.OOO.......OOO.', '...............'");
    slay_all(game);
    play_steps(game, 1, IDLE);
    assert_true(play_census(game, "coin") >= 4);
    assert_true(play_census(game, "key") >= 4);
    Query everything = {0};
    for (ObjectId id; query_next(game->world, &everything, &id);) {
        assert_true(!component_get(game->world, id, &pickup_component) ||
                    pathfinding_is_reached(game->world, transform_world(game->world, id)->position, (Vec2){8, 8}));
    }
}

TEST(a_roll_crosses_spikes_unhurt_and_a_walk_does_not)
{
    for (int32_t rolls = 0; rolls <= 1; rolls++) {
        Game *game = descend_into("", "", ROWS("...............", ".....^...^....."));
        play_steps(game, 14, RIGHT);
        play_steps(game, 1, rolls ? pressing(game, "roll") : RIGHT);
        assert_int_equal(play_count(game, 30, RIGHT, "damaged", "hero"), !rolls);
        assert_true(hero_at(game).x > 325);
    }
}

TEST(an_attack_opens_a_crack_from_both_sides)
{
    Game *game = descend(descent_content(), "standard", 2);
    World *world = game->world;
    int32_t secret = room_of_kind(game, ROOM_SECRET);
    Side out = (Side)__builtin_ctz((unsigned)dungeon_room(world, secret)->doors);
    Vec2 way = side_direction(side_opposite(out));
    dungeon_enter(world, dungeon_beyond(world, secret, out), (int32_t)side_opposite(out));
    slay_all(game);
    assert_int_equal(play_count(game, 30, MOVING(way.x, way.y), "room", NULL), 0);
    assert_false(dungeon_room(world, secret)->is_seen);
    play_until(game, AIMING((int32_t)way.x, (int32_t)way.y), "secretOpened", NULL);
    play_until(game, MOVING(way.x, way.y), "room", "secret");
    assert_false(dungeon_here(world)->hidden >> out & 1);
}

TEST(a_shop_takes_its_price_and_refuses_a_short_purse)
{
    Game *game = descend(descent_content(), "standard", 1);
    World *world = game->world;
    dungeon_enter(world, room_of_kind(game, ROOM_SHOP), SIDE_UP);
    const Pedestal *pedestal = component_pool(world, &pedestal_component)->pool->items;
    Vec2 stand = transform_world(world, pedestal->base.owner)->position;
    for (int32_t short_by = 1; short_by >= 0; short_by--) {
        int32_t price = loot_price(world, 0, pedestal);
        variable_set(world, dungeon_now(world)->currency, NO_OBJECT, (float)(price - short_by));
        put_hero(game, 240, 16);
        play_steps(game, 2, IDLE);
        put_hero(game, stand.x, stand.y);
        assert_int_equal(play_count(game, 5, IDLE, short_by ? "refused" : "bought", NULL), 1);
        assert_near(play_variable(game, "coins"), short_by ? price - 1 : 0);
    }
}

TEST(two_slots_swap_and_a_new_blade_takes_the_place_of_the_old_and_not_of_the_gun)
{
    Game *game = descend_into("", "", EMPTY_ROOM);
    const Content *content = game->world->content;
    assert_int_equal(play_count(game, 180, FIRING, "shot", "starlockShot"), 10);
    play_steps(game, 1, pressing(game, "swap"));
    assert_int_equal(play_count(game, 30, FIRING, "shot", "starlockShot"), 0);
    play_steps(game, 1, pressing(game, "swap"));
    assert_int_equal(equipment_take(game->world, 0, content_find(content, &item_table, "maul")),
                     content_find(content, &item_table, "sabre"));
    assert_string_equal(item_get(content, equipment_of(game->world, 0)->in_hand)->id, "maul");
    assert_string_equal(item_get(content, equipment_of(game->world, 0)->at_belt)->id, "starlock");
}

TEST(items_change_one_shot_and_so_combine)
{
    Game *game =
        descend_into(DUMMY "'items': {'a': {'shot': {'pierce': 1, 'damageTimes': 2}}, 'b': {'shot': {'burn': 0.25, "
                           "'slow': 0.5, 'damagePlus': 0.5}}, 'c': {'shot': {'bounces': 1, 'rangeTimes': 3}}},",
                     "'dummy'", ROWS("...............", "..11.......11.."));
    give_item(game, "a");
    give_item(game, "b");
    play_steps(game, 60, IDLE);
    play_steps(game, 1, AIMING(1, 0));
    play_steps(game, 200, IDLE);
    float lost = 0;
    const Pool *healths = component_pool(game->world, &health_component)->pool;
    for (const Health *health = healths->items, *end = health + healths->count; health < end; health++) {
        lost += health->now.max_life - health->now.life;
    }
    assert_near(lost, 2 * (3 + 4 * 0.25));
    give_item(game, "c");
    play_steps(game, 1, AIMING(0, 1));
    play_steps(game, 40, IDLE);
    assert_true(bullets_of(game->world, BULLETS_PLAIN).count == 1);
    assert_true(bullets_of(game->world, BULLETS_PLAIN).vy[0] < 0);
}

TEST(a_slowing_hit_takes_its_share_of_a_monsters_speed_for_a_while)
{
    Game *game = descend_into("", "'skeleton'", ROWS("1.............1", "..............."));
    const Motion *motion = play_motion(game, "skeleton");
    play_steps(game, 65, IDLE);
    float usual = vec_length(transform_travel(game->world, motion->base.owner));
    hit_effects_apply(game->world, &(HitEffects){.slow = 0.5F, .lasts = 20}, play_health(game, "skeleton"),
                      (Vec2){1, 0}, 0);
    play_steps(game, 15, IDLE);
    assert_true(usual > 1);
    assert_within(vec_length(transform_travel(game->world, motion->base.owner)), usual / 2, 0.02);
    play_steps(game, 15, IDLE);
    assert_within(vec_length(transform_travel(game->world, motion->base.owner)), usual, 0.02);
}

TEST(items_change_the_hero_its_prices_and_its_map)
{
    Game *game = descend_into("'items': {'a': {'hero': {'maxLife': 2, 'speedTimes': 2, 'invulnerability': 30, "
                              "'discount': 0.5}}, 'b': {'hero': {'discount': 0.5, 'revealsMap': true}}},",
                              "", ROWS("^.............^", "..............."));
    give_item(game, "a");
    assert_false(equipment_hero_perks(game->world, 0).reveals_map);
    give_item(game, "b");
    assert_true(equipment_hero_perks(game->world, 0).reveals_map);
    assert_int_equal(loot_price(game->world, 0, &(Pedestal){.price = 12}), 3);
    assert_near(play_health(game, "delver")->now.life, 102);
    play_steps(game, 20, RIGHT);
    assert_near(transform_travel(game->world, player_hero(game->world, 0)).x, 5);
    play_steps(game, 20, IDLE);
    put_hero(game, 16, 16);
    int32_t first = play_until(game, IDLE, "damaged", "hero");
    assert_in_range(play_until(game, IDLE, "damaged", "hero") - first, 90, 91);
}

TEST(all_the_items_at_once_still_make_every_weapon_hit)
{
    Game *game = descend_into(DUMMY, "'dummy'", ROWS("...............", "..1.........1.."));
    World *world = game->world;
    int32_t counts[2] = {0};
    for (int32_t item = 0; item < content_count(world->content, &item_table); item++) {
        counts[item_get(world->content, item)->weapon != NONE]++;
        assert_true(item_get(world->content, item)->description[0]);
        equipment_take(world, 0, item);
    }
    assert_true(counts[0] >= 25);
    assert_true(counts[1] >= 8);
    play_steps(game, 60, IDLE);
    for (int32_t item = 0; item < content_count(world->content, &item_table); item++) {
        if (item_get(world->content, item)->weapon != NONE) {
            equipment_take(world, 0, item);
            transform_teleport(world, play_object(game, "dummy"), (Vec2){280, 144});
            play_health(game, "dummy")->now.life = 1000;
            assert_true(play_count(game, 70, AIMING(1, 0), "damaged", "dummy") > 0);
        }
    }
}

TEST(in_the_endless_descent_the_map_and_the_monsters_follow_the_floor)
{
    const Content *content = play_content(
        TEST_HOME,
        "{'dungeons': {'endless': {'rooms': 8, 'themes': 'ossuary', 'perFloor': {'rooms': 3, 'enemyLife': 1}}}}");
    Game *game = descend(content, "endless", 1);
    World *world = game->world;
    float first_life = 0;
    for (int32_t floor = 1; floor <= 4; floor++) {
        assert_int_equal(dungeon_room_count(world), 5 + 3 * floor);
        dungeon_enter(world, room_of_kind(game, ROOM_BOSS), SIDE_DOWN);
        first_life = floor == 1 ? play_health(game, "boneRegent")->now.life : first_life;
        assert_near(play_health(game, "boneRegent")->now.life, first_life * (float)floor);
        slay_all(game);
        Vec2 stairs = transform_world(world, dungeon_state(world)->stairs)->position;
        put_hero(game, stairs.x, stairs.y);
        play_until(game, IDLE, "floor", NULL);
    }
}

TEST(the_last_boss_wins_the_run_and_a_death_loses_it)
{
    Game *game = descend(descent_content(), "standard", 1);
    dungeon_descend(game->world, 4); // as after a load, if the preset has lost a floor since
    dungeon_enter(game->world, room_of_kind(game, ROOM_BOSS), SIDE_DOWN);
    slay_all(game);
    play_steps(game, 130, IDLE);
    assert_int_equal(game->world->state->status, STATUS_WON);
    game = descend(descent_content(), "hardcore", 1);
    dungeon_enter(game->world, room_of_kind(game, ROOM_BOSS), SIDE_DOWN);
    play_steps(game, 4000, IDLE);
    assert_int_equal(game->world->state->status, STATUS_LOST);
    const Game *again = play_keep(game_retry(game));
    assert_true(again->world->state->practice);
    assert_true(dungeon_state(again->world)->room == 0);
    assert_false(game_is_over(again));
    assert_int_equal(dungeon_room_count(again->world), dungeon_room_count(game->world));
}

TEST(a_heart_waits_until_the_hero_is_wounded_and_then_heals_the_hero)
{
    Game *game = descend(descent_content(), "standard", 1);
    World *world = game->world;
    Health *health = component_get(world, player_hero(world, 0), &health_component);
    const Blueprint *prefab = prefab_get(world->content, content_find(world->content, &prefab_table, "spareHeart"));
    ObjectId heart = blueprint_spawn(world, prefab, NO_OBJECT, hero_at(game));
    play_steps(game, 5, IDLE);
    assert_true(object_exists(world, heart));
    health->now.life = 1;
    play_steps(game, 5, IDLE);
    assert_false(object_exists(world, heart));
    assert_near(health->now.life, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heart_waits_until_the_hero_is_wounded_and_then_heals_the_hero),
        cmocka_unit_test(doors_stay_barred_until_a_splitters_children_are_dead),
        cmocka_unit_test(a_room_keeps_what_was_left_in_it_and_its_monsters_stay_dead),
        cmocka_unit_test(a_diagonal_is_no_faster_and_a_wall_is_slid_along),
        cmocka_unit_test(no_knockback_puts_a_monster_through_a_wall_or_a_rock),
        cmocka_unit_test(no_monster_appears_near_the_hero_or_attacks_in_the_first_half_second),
        cmocka_unit_test(what_is_summoned_onto_the_hero_appears_beside_it_and_waits),
        cmocka_unit_test(a_chaser_goes_round_rocks_and_its_touch_has_a_cooldown),
        cmocka_unit_test(a_pack_of_chasers_does_not_melt_into_one),
        cmocka_unit_test(loot_is_the_same_by_any_route),
        cmocka_unit_test(an_items_luck_does_not_depend_on_how_the_fight_went),
        cmocka_unit_test(a_drop_lands_where_the_hero_can_walk_in_every_layout),
        cmocka_unit_test(a_roll_crosses_spikes_unhurt_and_a_walk_does_not),
        cmocka_unit_test(an_attack_opens_a_crack_from_both_sides),
        cmocka_unit_test(a_shop_takes_its_price_and_refuses_a_short_purse),
        cmocka_unit_test(two_slots_swap_and_a_new_blade_takes_the_place_of_the_old_and_not_of_the_gun),
        cmocka_unit_test(items_change_one_shot_and_so_combine),
        cmocka_unit_test(a_slowing_hit_takes_its_share_of_a_monsters_speed_for_a_while),
        cmocka_unit_test(items_change_the_hero_its_prices_and_its_map),
        cmocka_unit_test(all_the_items_at_once_still_make_every_weapon_hit),
        cmocka_unit_test(in_the_endless_descent_the_map_and_the_monsters_follow_the_floor),
        cmocka_unit_test(the_last_boss_wins_the_run_and_a_death_loses_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
