// Tests the autopilot's search through scenes: what it finds, what it costs, and that it may be cut into any slices.
#include "autopilot/scene/archive.h"
#include "autopilot/scene/path_search.h"
#include "support/dungeons.h"
#include "support/modes.h"
#include "support/scenes.h"

#define WALKER "{'prefab': 'topDownCharacter', 'position': [48, 48]}"
#define RUNNER "{'prefab': 'platformerCharacter', 'position': [50, 380]}"
#define PRIZE(x, y, actions) \
    "{'prefab': 'pickup', 'position': [" #x ", " #y "], 'components': {'rules': {'collected': " actions "}}}"
#define PEN \
    "{'left': 0, 'top': 400, 'width': 900, 'height': 40}, {'left': -20, 'top': 0, 'width': 20, 'height': 440}," \
    "{'left': 900, 'top': 0, 'width': 20, 'height': 440}"

typedef struct {
    SearchOutcome outcome;
    int64_t steps;
} Searched;

// Searches, and then plays the path on the game.
static Searched search_and_play(Game *game, uint64_t seed)
{
    Game *copy = game_create_empty(game->world->content);
    PathSearch *search = path_search_create((SearchRequest){game->world, copy, .seed = seed});
    Searched searched = {0};
    while (searched.outcome == SEARCH_GOES_ON) {
        int64_t before = searched.steps;
        searched.outcome = path_search_advance(search);
        searched.steps = path_search_progress(search).steps;
        assert_in_range(searched.steps - before, 0, 1);
    }
    for (ScenePath path = path_search_result(search, testing_arena()); !scene_path_is_over(&path);) {
        InputState input = scene_path_next(&path);
        game_step(game, &input);
        assert_int_equal(play_events(game, "died", "hero"), 0);
    }
    path_search_destroy(search);
    game_destroy(copy);
    return searched;
}

static Game *start_scene(const Content *content, const char *id)
{
    GameOptions options = GAME_OPTIONS(1);
    options.mode = MODE_SCENE;
    options.place = content_find(content, &scene_table, id);
    return play_keep(game_create(content, options));
}

static const char *next_scene(const Game *game)
{
    const SceneState *state = scene_state(game->world);
    return scene_get(game->world->content, state->next != NONE ? state->next : state->scene)->id;
}

// A search that is not guided takes about half a million steps for each of these scenes.
TEST(each_built_in_scene_is_cleared_within_100000_steps)
{
    static const char *const scenes[][2] = {{"gate", "foundry"}, {"deck", "hold"}, {"foundry", "vault"},
                                            {"hold", "core"},    {"core", NULL},   {"vault", NULL}};
    for (int32_t i = 0; i < SWEEP(2, COUNT_OF(scenes)); i++) {
        Game *game = start_scene(descent_content(), scenes[i][0]);
        Searched searched = search_and_play(game, 1);
        assert_int_equal(searched.outcome, SEARCH_FOUND);
        assert_in_range(searched.steps, 1, 100000);
        assert_string_equal(next_scene(game), scenes[i][scenes[i][1] != NULL]);
        assert_int_equal(game->world->state->status, scenes[i][1] ? STATUS_PLAYING : STATUS_WON);
    }
}

// The corridors wind to and fro, so the prize is near in a straight line only at the very end.
static Game *play_corridors(int32_t count)
{
    const char *rows = "'####################'";
    for (int32_t i = 0; i < count; i++) {
        const char *wall = i % 2 ? "#.##################" : "##################.#";
        rows = formatted("%s, '#..................#', '%s'", rows, i < count - 1 ? wall : "####################");
    }
    return play_scenes(
        "{'tilesets': {'t': {'size': 32, 'tiles': {'wall': {'char': '#', 'solid': true}}}},"
        " 'scenes': {'here': {'tileMaps': [{'tileset': 't', 'rows': [%s]}], 'objects': [" WALKER ","
        " {'prefab': 'pickup', 'position': [320, %d], 'components': {'rules': {'collected': 'win'}}}]}}}",
        rows, 64 * count - 16);
}

TEST(a_way_through_corridors_costs_few_more_steps_than_it_is_long)
{
    for (int32_t count = 3; count <= 30; count *= 10) {
        Game *game = play_corridors(count);
        Searched searched = search_and_play(game, 1);
        assert_int_equal(game->world->state->status, STATUS_WON);
        assert_in_range(searched.steps, 1, 3 * game->world->state->step);
    }
}

TEST(it_collects_all_of_many_coins_when_a_rule_counts_them)
{
    const char *objects =
        WALKER ", {'components': {'rules': {'step': {'if': {'count': 0, 'tag': 'coin'}, 'then': 'win'}}}}";
    for (int32_t i = 0; i < 40; i++) {
        objects = formatted("%s, {'prefab': 'pickup', 'tags': ['coin'], 'position': [%d, %d]}", objects, i * 370 % 900,
                            i * 230 % 700);
    }
    Game *game = play_scene("", "%s", objects);
    assert_in_range(search_and_play(game, 1).steps, 1, 50000);
    assert_int_equal(game->world->state->status, STATUS_WON);
}

TEST(it_finds_a_way_that_the_level_s_shape_hides)
{
    // The prize lies behind a wall, and a spring in the other direction throws the hero over it.
    Game *game = play_scene(
        PEN ", {'left': 300, 'top': 200, 'width': 20, 'height': 200}",
        "{'prefab': 'platformerCharacter', 'position': [280, 380]}, " PRIZE(
            360, 380,
            "'win'") ","
                     "{'position': [150, 395], 'components': {'sensor': {'tag': 'hero', 'width': 20, 'height': 10},"
                     " 'rules': {'entered': {'bounce': 380, 'target': 'other'}}}}");
    search_and_play(game, 1);
    assert_int_equal(game->world->state->status, STATUS_WON);
}

TEST(it_waits_for_a_win_that_only_time_brings)
{
    Game *game =
        play_scene(PEN, RUNNER ", {'components': {'stateMachine': {'initial': 'Wait', 'states': {"
                               "'Wait': {'transitions': {'to': 'Done', 'after': 3000}}, 'Done': {'enter': 'win'}}}}}");
    search_and_play(game, 1);
    assert_int_equal(game->world->state->status, STATUS_WON);
}

TEST(it_goes_onward_and_not_back_through_a_nearer_door)
{
    Game *game = play_scenes("{'scenes': {'first': {'menuTitle': 'Go', 'objects': [" PRIZE(
        0, 0, "{'changeScene': 'here'}") "]},"
                                         " 'last': {}, 'here': {'solids': [" PEN "], 'objects': [" RUNNER
                                         "," PRIZE(15, 385, "{'changeScene': 'first'}") "," PRIZE(
                                             800, 380, "{'changeScene': 'last'}") "]}}}");
    search_and_play(game, 1);
    assert_string_equal(next_scene(game), "last");
}

TEST(a_scene_that_follows_the_hero_s_death_is_no_way_onward)
{
    Game *game = play_scenes(
        "{'scenes': {'over': {}, 'last': {}, 'here': {'solids': [" PEN "], 'objects': [" RUNNER ","
        " {'position': [120, 390], 'components': {'killZone': {'width': 60, 'height': 30}}},"
        " {'components': {'rules': {'step': {'if': {'dead': 'hero'}, 'then': {'changeScene': 'over'}}}}}," PRIZE(
            800, 380, "{'changeScene': 'last'}") "]}}}");
    search_and_play(game, 1);
    assert_string_equal(next_scene(game), "last");
}

TEST(a_search_may_begin_while_the_hero_waits_to_respawn)
{
    Game *game = play_scene(PEN, "{'prefab': 'platformerCharacter', 'name': 'hero', 'position': [50, 380],"
                                 " 'components': {'respawn': {'delay': 200}}}, " PRIZE(800, 380, "'win'"));
    health_kill(game->world, play_health(game, "hero"), NO_OBJECT);
    play_steps(game, 1, IDLE);
    search_and_play(game, 1);
    assert_int_equal(game->world->state->status, STATUS_WON);
}

TEST(a_scene_without_a_goal_gets_only_a_short_search)
{
    Searched searched = search_and_play(play_scene(PEN, RUNNER), 1);
    assert_int_equal(searched.outcome, SEARCH_NO_GOAL);
    assert_in_range(searched.steps, 1000, 25000);
}

TEST(the_archive_keeps_within_its_memory_however_large_the_state_is)
{
    Game *game = play_scenes("{'game': {'limits': {'objects': 20000}}, 'scenes': {'here': {'objects': [" WALKER "]}}}");
    while (object_exists(game->world, object_create(game->world, NULL, NO_OBJECT))) {
    }
    size_t each = snapshot_capacity_for(game->world);
    int32_t fitting = (int32_t)(((size_t)ARCHIVE_MIB << 20) / each);
    Archive archive = archive_create(testing_arena());
    Random random = random_stream(1, "test");
    for (int32_t i = 1; i <= fitting + 10; i++) {
        Moment moment = {.marks = {hash_scramble((uint64_t)i), hash_scramble((uint64_t)-i), .life = 1}};
        archive_add(&archive, game->world, moment, &random);
        assert_int_equal(archive_judge(&archive, &moment.marks, 0), NEWS_NONE);
    }
    assert_int_equal(archive.count, fitting);
    assert_int_equal(archive.memory, (size_t)fitting * each);
    archive_free(&archive);
}

// Plays with the autopilot, which first gets a number of pieces that `slicing` chooses. Returns the state's hash.
static uint64_t play_sliced(Game *game, Skill skill, int32_t steps, Random *slicing)
{
    Autopilot *autopilot = autopilot_create(game->world->content, skill, 3);
    for (int32_t i = 0; i < steps; i++) {
        for (int32_t pieces = slicing ? random_int(slicing, 0, 300) : 0; pieces > 0; pieces--) {
            autopilot_think(autopilot, game);
        }
        InputState input = autopilot_input(autopilot, game);
        game_step(game, &input);
    }
    autopilot_destroy(autopilot);
    return state_hash(game->world);
}

#define HAIL \
    "{'hero': {'life': 50}, 'enemyWeapons': {'hail': {'intensity': 20, 'count': 40, 'spreadDegrees': 120, 'speed': " \
    "6}}," \
    " 'enemies': {'post': {'weapons': [{'weapon': 'hail'}]}}, 'waves': {'1': {'enemies': [%s]}}}"

static Game *start_in_mode(int32_t mode)
{
    if (mode == MODE_SCENE) {
        return play_corridors(2);
    }
    if (mode == MODE_SHOOTER) {
        return play(HAIL, placed("post", 320, 250));
    }
    Game *game = descend(descent_content(), "standard", 1);
    dungeon_enter(game->world, 1, NONE);
    game_settle(game);
    assert_true(monsters_count(game->world) > 0);
    return game;
}

TEST(no_pilot_s_play_depends_on_how_its_planning_is_sliced)
{
    const int32_t modes[] = {MODE_SCENE, MODE_SHOOTER, MODE_DUNGEON};
    Random slicing = random_stream(1, "slices");
    for (int32_t i = 0; i < COUNT_OF(modes); i++) {
        for (Skill skill = SKILL_BEST; skill <= SKILL_HUMAN; skill++) {
            assert_int_equal(play_sliced(start_in_mode(modes[i]), skill, 120, &slicing),
                             play_sliced(start_in_mode(modes[i]), skill, 120, NULL));
        }
    }
}

// A plan plays at least its horizon on the copy, which is over 20 steps.
TEST(every_pilot_s_plan_comes_in_a_piece_for_each_step_that_it_plays_ahead)
{
    const int32_t modes[] = {MODE_SCENE, MODE_SHOOTER, MODE_DUNGEON};
    for (int32_t i = 0; i < COUNT_OF(modes); i++) {
        Game *game = start_in_mode(modes[i]);
        Autopilot *autopilot = autopilot_create(game->world->content, SKILL_BEST, 1);
        uint64_t before = state_hash(game->world);
        for (int32_t piece = 0; piece < 20; piece++) {
            assert_false(autopilot_think(autopilot, game));
        }
        assert_int_equal(state_hash(game->world), before);
        autopilot_destroy(autopilot);
    }
}

TEST(a_jump_in_the_middle_of_a_search_starts_it_again_from_the_new_step)
{
    Game *game = play_corridors(3);
    Autopilot *autopilot = autopilot_create(game->world->content, SKILL_BEST, 3);
    for (int32_t i = 0; i < 300; i++) {
        assert_false(autopilot_think(autopilot, game));
    }
    play_steps(game, 50, RIGHT);
    for (int32_t i = 0; i < 3000; i++) {
        InputState input = autopilot_input(autopilot, game);
        game_step(game, &input);
    }
    autopilot_destroy(autopilot);
    Game *undisturbed = play_corridors(3);
    play_steps(undisturbed, 50, RIGHT);
    assert_int_equal(state_hash(game->world), play_sliced(undisturbed, SKILL_BEST, 3000, NULL));
    assert_int_equal(game->world->state->status, STATUS_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_built_in_scene_is_cleared_within_100000_steps),
        cmocka_unit_test(a_way_through_corridors_costs_few_more_steps_than_it_is_long),
        cmocka_unit_test(it_collects_all_of_many_coins_when_a_rule_counts_them),
        cmocka_unit_test(it_finds_a_way_that_the_level_s_shape_hides),
        cmocka_unit_test(it_waits_for_a_win_that_only_time_brings),
        cmocka_unit_test(it_goes_onward_and_not_back_through_a_nearer_door),
        cmocka_unit_test(a_scene_that_follows_the_hero_s_death_is_no_way_onward),
        cmocka_unit_test(a_search_may_begin_while_the_hero_waits_to_respawn),
        cmocka_unit_test(a_scene_without_a_goal_gets_only_a_short_search),
        cmocka_unit_test(the_archive_keeps_within_its_memory_however_large_the_state_is),
        cmocka_unit_test(no_pilot_s_play_depends_on_how_its_planning_is_sliced),
        cmocka_unit_test(every_pilot_s_plan_comes_in_a_piece_for_each_step_that_it_plays_ahead),
        cmocka_unit_test(a_jump_in_the_middle_of_a_search_starts_it_again_from_the_new_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
