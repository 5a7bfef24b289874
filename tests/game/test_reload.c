// Tests how a running game responds to edits of its content.
#include "game/reload.h"

#include "combat/shots/bullets_controller.h"
#include "kit/hitbox.h"
#include "kit/lifetime.h"
#include "kit/state_machine.h"
#include "support/dungeons.h"
#include "support/modes.h"
#include "support/packs.h"

// This is the JSON of the game that `begin` made, with all later edits.
static const char *written;

static Game *begin(int32_t mode, const char *json)
{
    GameOptions options = GAME_OPTIONS(1);
    options.mode = mode;
    written = json;
    return play_keep(game_create(play_content(NULL, json), options));
}

static Game *try_edit(const Game *game, const char *from, const char *to)
{
    written = packs_edit(written, from, to);
    bool is_dungeon = game_mode(game->world) == &dungeon_mode;
    return play_keep(game_reload(game, play_content(is_dungeon ? TEST_HOME : NULL, written)));
}

static Game *edit(const Game *game, const char *from, const char *to)
{
    Game *heir = try_edit(game, from, to);
    assert_non_null(heir);
    assert_int_equal(heir->world->state->step, game->world->state->step);
    return heir;
}

static void *part_of(const Game *game, const char *name, const ComponentType *type)
{
    return component_get(game->world, play_object(game, name), type);
}

static const char fleet[] =
    "{'game': {'difficulty': 'hard', 'difficulties': {'easy': {'enemyLife': 0.5}, 'hard': {'enemyLife': 1}}},"
    " 'hero': {'life': 50, 'speed': 5}, 'ladder': {'1': {'weapons': [{'weapon': 'pea'}]}},"
    " 'heroWeapons': {'pea': {'intensity': 9}, 'bean': {'intensity': 4}},"
    " 'enemyWeapons': {'slow': {'speed': 1, 'intensity': 999}, 'quick': {'speed': 1, 'intensity': 9}},"
    " 'movements': {'slide': {'movements': [{'type': 'orbit', 'size': 40, 'period': 100}]}},"
    " 'enemies': {'boss': {'life': 40, 'weapons': [{'weapon': 'slow'}], 'phases': [{'belowLife': 0.25}]},"
    "             'gnat': {'life': 2, 'weapons': [{'weapon': 'quick'}]}},"
    " 'waves': {'1': {'enemies': [{'id': 'boss', 'position': [100, 100]}, {'id': 'gnat', 'position': [500, 100]}]},"
    "           '2': {'enemies': [{'id': 'post', 'position': [20, 20]}]}}}";

static Game *begin_fleet(void)
{
    Game *game = begin(MODE_SHOOTER, fleet);
    play_steps(game, 30, IDLE);
    return game;
}

TEST(a_wounded_enemy_keeps_its_share_of_an_edited_life)
{
    Game *game = begin_fleet();
    play_health(game, "boss")->now.life = 30;
    game = edit(game, "'life': 40", "'life': 80");
    assert_near(play_health(game, "boss")->now.life, 60);
    assert_near(play_health(game, "boss")->now.max_life, 80);
    assert_near(play_health(game, "gnat")->now.life, 2);
}

TEST(life_follows_the_difficulty_being_played_and_no_other)
{
    Game *game = edit(begin_fleet(), "'enemyLife': 0.5", "'enemyLife': 0.1");
    assert_near(play_health(game, "boss")->now.life, 40);
    game = edit(game, "'enemyLife': 1}", "'enemyLife': 3}");
    assert_near(play_health(game, "boss")->now.life, 120);
}

TEST(the_heros_speed_and_ladder_follow_at_once)
{
    Game *game = edit(edit(begin_fleet(), "'speed': 5", "'speed': 2"), "'weapon': 'pea'", "'weapon': 'bean'");
    play_steps(game, 10, RIGHT);
    assert_at(play_position(game, "hero"), 340, 400);
    assert_int_equal(play_count(game, 20, FIRING, "shot", "bean"), 4);
    game = edit(game, "'ladder': {", "'ladder': {'40': {'weapons': [{'weapon': 'pea'}]}, ");
    assert_int_equal(play_count(game, 20, FIRING, "shot", "pea"), 2);
}

TEST(a_shortened_slot_does_not_sit_out_its_old_wait)
{
    Game *game = edit(begin_fleet(), "'intensity': 999", "'intensity': 19");
    assert_int_equal(play_count(game, 100, IDLE, "shot", "slow"), 5);
}

TEST(a_ship_takes_on_its_new_guns_and_movement)
{
    Game *game =
        edit(begin_fleet(), "[{'weapon': 'slow'}]", "[{'weapon': 'quick'}, {'weapon': 'quick'}], 'movement': 'slide'");
    assert_int_equal(play_count(game, 30, IDLE, "shot", "boss"), 6);
    assert_true(vec_length(vec_subtract(play_position(game, "boss"), (Vec2){100, 100})) > 10);
}

TEST(a_phase_begins_by_its_new_threshold_and_follows_edits_once_begun)
{
    Game *game = begin_fleet();
    play_health(game, "boss")->now.life = 20;
    game = edit(game, "{'belowLife': 0.25}", "{'belowLife': 0.6, 'weapons': []}");
    assert_int_equal(play_count(game, 1, IDLE, "phase", "boss"), 1);
    game = edit(game, "'weapons': []", "'weapons': [{'weapon': 'quick', 'angle': 1}]");
    assert_int_equal(play_count(game, 30, IDLE, "shot", "boss"), 3);
    game = edit(game, "[{'belowLife': 0.6, 'weapons': [{'weapon': 'quick', 'angle': 1}]}]", "[]");
    assert_int_equal(play_count(game, 30, IDLE, "shot", "boss"), 0);
}

TEST(placements_come_move_and_go_and_the_dead_stay_dead)
{
    Game *game = begin_fleet();
    health_kill(game->world, play_health(game, "gnat"), NO_OBJECT);
    play_steps(game, 1, IDLE);
    game = edit(game, "[100, 100]}", "[200, 50]}, {'id': 'post', 'position': [300, 50]}");
    assert_at(play_position(game, "boss"), 200, 50);
    assert_true(play_census(game, "boss") == 1);
    assert_true(play_census(game, "post") == 1);
    assert_true(play_census(game, "gnat") == 0);
    game = edit(game, "[300, 50]}", "[300, 50], 'delay': 500}");
    assert_int_equal(play_census(game, "post"), 0);
    assert_int_equal(play_count(game, 600, IDLE, "arrived", "post"), 1);
}

TEST(a_deleted_enemy_goes_without_scoring_and_a_deleted_weapon_takes_its_bullets)
{
    Game *game = begin_fleet();
    assert_true(bullets_of(game->world, BULLETS_PLAIN).count > 0);
    written = packs_edit(packs_edit(written, "gnat", "midge"), "'life': 2,", "'life': 2, 'killPoints': 9,");
    game = edit(game, "quick", "swift");
    assert_true(play_census(game, "gnat") == 0);
    assert_true(play_census(game, "midge") == 1);
    assert_int_equal(bullets_of(game->world, BULLETS_PLAIN).count, 0);
    assert_int_equal(players_score(edit(game, "midge", "gnat")->world), 0);
}

TEST(there_is_no_game_when_its_wave_its_one_enemy_or_its_room_in_the_pools_is_gone)
{
    Game *game = begin_fleet();
    play_steps(game, 1, PRESSING(ACTION_NEXT_WAVE));
    assert_null(try_edit(game, "'2': {", "'3': {"));
    game = begin(MODE_SHOOTER, packs_edit(fleet, "{'id': 'gnat',", "{'id': 'gnat', 'delay': 5,"));
    play_steps(game, 30, IDLE);
    assert_null(try_edit(game, "'game': {", "'game': {'limits': {'objects': 2}, "));
    GameOptions options = GAME_OPTIONS(1);
    const Content *content = begin_fleet()->world->content;
    options.duel.enemy = content_find(content, &enemy_table, "gnat");
    assert_null(try_edit(play_keep(game_create(content, options)), "gnat", "midge"));
}

static const char yard[] =
    "{'prefabs': {'coin': {'body': {'width': 8, 'height': 8}, 'components': {'pickup': {}}},"
    "             'guard': {'body': {'width': 8, 'height': 8}, 'children': [{'name': 'lamp', 'position': [0, -9]}],"
    "                       'components': {'hitbox': {'width': 10, 'height': 10, 'team': 1},"
    "                                      'stateMachine': {'states': {'Idle': {}}}}}},"
    " 'tilesets': {'set': {'size': 20, 'tiles': {'rock': {'char': '#', 'solid': true},"
    "                                            'coin': {'char': 'o', 'object': 'coin'}}}},"
    " 'scenes': {'here': {'tileMaps': [{'tileset': 'set', 'rows': ['.......oo', '.........', '#########']}],"
    "   'objects': [{'name': 'hero', 'tags': ['hero'], 'position': [10, 30], 'body': {'width': 10, 'height': 20},"
    "                'components': {'controls': {}, 'motion': {'mode': 'platformer', 'speed': 3, 'gravity': 0.4}}},"
    "               {'name': 'guard', 'prefab': 'guard', 'position': [300, 30]}]}}}";

TEST(speed_gravity_and_areas_follow_while_the_hero_stays_where_it_is)
{
    Game *game = begin(MODE_SCENE, yard);
    play_steps(game, 10, RIGHT);
    Vec2 was = play_position(game, "hero");
    game = edit(game, "'speed': 3, 'gravity': 0.4", "'speed': 1, 'gravity': 0.1");
    game = edit(game, "'width': 10, 'height': 10", "'width': 44, 'height': 10");
    assert_near(play_motion(game, "hero")->now.speed, 1);
    assert_near(play_motion(game, "hero")->now.gravity, 0.1);
    assert_near(((Hitbox *)part_of(game, "guard", &hitbox_component))->now.area.width, 44);
    game = edit(game, "[10, 30]", "[90, 10]");
    assert_at(play_position(game, "hero"), was.x, was.y);
    assert_int_equal(play_census(game, "hero"), 1);
}

TEST(components_and_children_come_and_go)
{
    Game *game = edit(begin(MODE_SCENE, yard), "'hitbox': {'width': 10, 'height': 10, 'team': 1}", "'lifetime': 99");
    assert_null(part_of(game, "guard", &hitbox_component));
    assert_non_null(part_of(game, "guard", &lifetime_component));
    game = edit(game, "[0, -9]", "[0, -20]");
    assert_at(play_position(game, "lamp"), 300, 10);
    game = edit(game, "'lamp'", "'horn'");
    assert_int_equal(play_census(game, "lamp"), 0);
    assert_true(object_is_within(game->world, play_object(game, "horn"), play_object(game, "guard")));
}

TEST(a_machine_whose_state_is_gone_starts_again)
{
    Game *game = begin(MODE_SCENE, yard);
    play_steps(game, 5, IDLE);
    game = edit(game, "Idle", "Watch");
    play_steps(game, 1, IDLE);
    const StateMachine *machine = part_of(game, "guard", &state_machine_component);
    assert_string_equal(content_id(game->world->content, &state_table, machine->current), "Watch");
}

TEST(a_scenes_objects_come_move_and_go)
{
    Game *game = edit(begin(MODE_SCENE, yard), "[300, 30]}", "[250, 30]}, {'name': 'sign', 'position': [5, 6]}");
    assert_at(play_position(game, "guard"), 250, 30);
    assert_at(play_position(game, "sign"), 5, 6);
    game = edit(game, "{'name': 'guard', 'prefab': 'guard', 'position': [250, 30]}, ", "");
    assert_true(play_census(game, "guard") + play_census(game, "lamp") == 0);
    assert_true(play_census(game, "sign") == 1);
}

TEST(tiles_and_their_objects_follow_and_what_was_taken_stays_so)
{
    Game *game = begin(MODE_SCENE, yard);
    object_destroy(game->world, play_object(game, "coin"));
    play_steps(game, 1, IDLE);
    game = edit(game, "'.......oo', '.........'", "'.....o..o', '...#.....'");
    assert_int_equal(play_census(game, "coin"), 2);
    play_steps(game, 60, RIGHT);
    assert_within(play_position(game, "hero").x, 55, 0.2);
}

#define OPEN "'...............',"

static Game *begin_descent(void)
{
    written = "{'dungeons': {'standard': {'life': 100, 'speed': 2, 'density': 1}}, 'rooms': {'trial': {'kind': 'start',"
              " 'weight': 1000000, 'monsters': ['skeleton'], 'rows': [" OPEN
              "'.1...........1.'," OPEN OPEN OPEN OPEN OPEN OPEN "'...............']}}}";
    return descend(play_content(TEST_HOME, written), "standard", 1);
}

TEST(an_edited_room_is_furnished_again_and_other_edits_leave_it_cleared)
{
    Game *game = begin_descent();
    slay_all(game);
    game = edit(game, "'density': 1", "'density': 1, 'title': 'Other'");
    assert_true(dungeon_here(game->world)->is_cleared);
    game = edit(game, ".1...........1.", ".1.1.......1.1.");
    assert_int_equal(play_census(game, "skeleton"), 4);
    assert_false(dungeon_here(game->world)->is_cleared);
    game = edit(game, "skeleton", "ooze");
    assert_true(play_census(game, "skeleton") == 0);
    assert_true(play_census(game, "ooze") == 4);
}

TEST(a_hero_that_an_edit_has_walled_in_goes_back_to_the_rooms_entrance)
{
    Game *game = begin_descent();
    Vec2 entrance = play_position(game, "delver");
    put_hero(game, 1.5 * ROOM_TILE, 1.5 * ROOM_TILE);
    game = edit(game, OPEN "'.1...........1.'," OPEN OPEN OPEN OPEN OPEN OPEN,
                OPEN "'.#.1.......1.#.'," OPEN OPEN OPEN OPEN OPEN "'.#...........#.',");
    assert_at(play_position(game, "delver"), entrance.x, entrance.y);
}

TEST(the_delver_follows_its_preset_rather_than_the_prefab_that_this_overrides)
{
    Game *game = begin_descent();
    play_health(game, "delver")->now.life = 50;
    game = edit(game, "'life': 100, 'speed': 2", "'life': 10, 'speed': 3");
    game = edit(game, "{'dungeons'",
                "{'prefabs': {'delver': {'components': {'health': {'life': 1}, 'motion': {'speed': 9}}}}, 'dungeons'");
    assert_near(play_health(game, "delver")->now.life, 5);
    assert_near(play_health(game, "delver")->now.max_life, 10);
    assert_near(play_motion(game, "delver")->now.speed, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wounded_enemy_keeps_its_share_of_an_edited_life),
        cmocka_unit_test(life_follows_the_difficulty_being_played_and_no_other),
        cmocka_unit_test(the_heros_speed_and_ladder_follow_at_once),
        cmocka_unit_test(a_shortened_slot_does_not_sit_out_its_old_wait),
        cmocka_unit_test(a_ship_takes_on_its_new_guns_and_movement),
        cmocka_unit_test(a_phase_begins_by_its_new_threshold_and_follows_edits_once_begun),
        cmocka_unit_test(placements_come_move_and_go_and_the_dead_stay_dead),
        cmocka_unit_test(a_deleted_enemy_goes_without_scoring_and_a_deleted_weapon_takes_its_bullets),
        cmocka_unit_test(there_is_no_game_when_its_wave_its_one_enemy_or_its_room_in_the_pools_is_gone),
        cmocka_unit_test(speed_gravity_and_areas_follow_while_the_hero_stays_where_it_is),
        cmocka_unit_test(components_and_children_come_and_go),
        cmocka_unit_test(a_machine_whose_state_is_gone_starts_again),
        cmocka_unit_test(a_scenes_objects_come_move_and_go),
        cmocka_unit_test(tiles_and_their_objects_follow_and_what_was_taken_stays_so),
        cmocka_unit_test(an_edited_room_is_furnished_again_and_other_edits_leave_it_cleared),
        cmocka_unit_test(a_hero_that_an_edit_has_walled_in_goes_back_to_the_rooms_entrance),
        cmocka_unit_test(the_delver_follows_its_preset_rather_than_the_prefab_that_this_overrides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
