// Tests animators that take their clips from a sheet: in play, in replays, in saves, and after a new export.
#include "content/export.h"
#include "game/reload.h"
#include "kit/animator.h"
#include "look/sprites.h"
#include "storage/replays/replay_file.h"
#include "support/scenes.h"
#include "support/sheets.h"

#include <string.h>

static const char tags[] = "'frameTags': [{'name': 'Walk', 'from': 1, 'to': 2}, {'name': 'Idle', 'from': 0, 'to': 0},"
                           "{'name': 'Hit', 'from': 3, 'to': 5, 'direction': 'pingpong', 'repeat': '2'}]";

static const char durations[] = "100 110 110 50 5 35";

// Writes a pack whose object "it" has a sprite and these components.
static TestPack with_object(const char *sprite, const char *components)
{
    TestPack pack = sheets_pack(strstr(components, "count") ? "'variables': {'count': 0}," : "",
                                formatted("{'name': 'it', 'sprite': '%s', 'components': {%s}}", sprite, components));
    packs_write(pack.folder, "images/hero.json", sheets_aseprite(durations, tags));
    return pack;
}

static Game *start(TestPack pack)
{
    return play_keep(game_create(packs_content(LOAD(pack.folder)), GAME_OPTIONS(1)));
}

// Returns the sprite and the frame that the object shows.
static const char *shown(const Game *game)
{
    const Render *render = &object_traits(game->world, play_object(game, "it"))->render;
    return formatted("%s %d", content_id(game->world->content, &sprite_table, render->sprite), render->frame);
}

static const char *shown_after(Game *game, int32_t steps)
{
    play_steps(game, steps, IDLE);
    return shown(game);
}

TEST(an_animator_without_a_list_plays_its_objects_tag_or_else_idle)
{
    assert_string_equal(shown_after(start(with_object("hero/Walk", "'animator': {}")), 7), "hero/Walk 1");
    assert_string_equal(shown_after(start(with_object("hero", "'animator': {}")), 7), "hero/Idle 0");
    assert_string_equal(shown_after(start(with_object("hero.png", "'animator': {'default': 'Walk'}")), 1),
                        "hero/Walk 0");
    assert_string_equal(shown_after(start(with_object("", "'animator': {'sheet': 'hero'}")), 1), "hero/Idle 0");
}

TEST(an_animator_finds_the_sheet_of_an_object_whose_prefab_is_a_plain_shape)
{
    TestPack pack = sheets_pack(
        "", "{'name': 'it', 'prefab': 'topDownCharacter', 'sprite': 'hero/Walk', 'components': {'animator': {}}}");
    packs_write(pack.folder, "images/hero.json", sheets_aseprite(durations, tags));
    assert_string_equal(shown_after(start(pack), 1), "hero/Walk 0");
}

TEST(a_sprite_takes_the_place_of_an_inherited_plain_shape_but_not_of_a_chosen_one)
{
    static const char *const renders[] = {"{}", "{'type': 'circle'}"};
    for (int32_t i = 0; i < COUNT_OF(renders); i++) {
        Game *game = start(sheets_pack(
            "",
            formatted("{'name': 'it', 'prefab': 'topDownCharacter', 'sprite': 'hero.png', 'render': %s}", renders[i])));
        assert_int_equal(object_traits(game->world, play_object(game, "it"))->render.type,
                         i == 0 ? RENDER_SPRITE : RENDER_CIRCLE);
    }
}

TEST(a_pickup_is_a_circle_until_it_gets_a_picture)
{
    Game *game =
        start(sheets_pack("", "{'name': 'plain', 'prefab': 'pickup', 'position': [100, 0]},"
                              "{'name': 'coin', 'prefab': 'pickup', 'position': [200, 0], 'sprite': 'hero.png'}"));
    assert_int_equal(object_traits(game->world, play_object(game, "plain"))->render.type, RENDER_CIRCLE);
    const Traits *coin = object_traits(game->world, play_object(game, "coin"));
    assert_int_equal(coin->render.type, RENDER_SPRITE);
    assert_true(coin->body.width == 14);
}

TEST(a_state_plays_the_tag_or_the_grid_animation_with_its_name)
{
    static const char machine[] = "'animator': {}, 'stateMachine': {'states': {'walk': {}}}";
    assert_string_equal(shown_after(start(with_object("hero", machine)), 2), "hero/Walk 0");
    TestPack grid = sheets_pack("'sprites': {'hero.png': {'grid': 8, 'animations': {'idle': {}, 'walk': {'row': 1}}}},",
                                formatted("{'name': 'it', 'sprite': 'hero.png', 'components': {%s}}", machine));
    assert_string_equal(shown_after(start(grid), 15), "hero/walk 2");
}

TEST(a_still_picture_adds_no_clips_to_a_list)
{
    Game *game = start(with_object("hero.png", "'animator': {'clips': {'only': {'sprite': 'hero.png'}}},"
                                               "'stateMachine': {'states': {'walk': {}}}"));
    assert_string_equal(shown_after(game, 5), "hero.png 0");
}

TEST(a_looping_clip_keeps_time_and_moves_by_its_root_motion_exactly)
{
    Game *game = start(with_object("hero/Walk", "'motion': {}, 'animator': {'clips': {'Walk': {'rootMotion': [[1, 0], "
                                                "[2, 0]], 'events': {'frame': 0, 'do': {'add': 1, 'to': 'count'}}}}}"));
    play_steps(game, 22 * 60, IDLE); // 100 loops of 220 milliseconds, which is 13.2 steps
    assert_near(play_variable(game, "count"), 100);
    assert_within(play_position(game, "it").x, 300, 0.5);
}

TEST(a_tag_with_a_repeat_ends_and_runs_the_events_of_frames_shorter_than_a_step)
{
    Game *game =
        start(with_object("hero/Hit", "'animator': {'clips': {'Hit': {'events': [{'frame': 1, 'do': {'add': 1, "
                                      "'to': 'count'}}, {'frame': 3, 'do': {'add': 10, 'to': 'count'}}]}}}"));
    assert_int_equal(play_count(game, 8, IDLE, "finished", NULL), 0); // its 145 milliseconds end in the ninth step
    assert_int_equal(play_count(game, 1, IDLE, "finished", NULL), 1);
    assert_int_equal(play_count(game, 60, IDLE, "finished", NULL), 0);
    assert_string_equal(shown(game), "hero/Hit 4");
    assert_near(play_variable(game, "count"), 11);
}

TEST(a_clip_that_the_sheet_lacks_is_an_error_with_a_suggestion)
{
    TestPack pack = with_object("hero", "'animator': {'default': @'Wolk'}");
    assert_problems(LOAD(pack.folder), AN_ERROR("unknown-name", pack.mark, NULL, "\"Walk\"?"));
    pack = with_object("hero", "'animator': {}, 'rules': {'start': {'play': @'Hitt'}}");
    assert_problems(LOAD(pack.folder), AN_ERROR("unknown-name", pack.mark, NULL, "\"Hit\"?"));
    pack = with_object("", "'animator': @{}");
    assert_problems(LOAD(pack.folder), AN_ERROR("missing-key", pack.mark, NULL, "has no clips"));
    pack = with_object("hero", "'animator': @{}");
    packs_write(pack.folder, "images/hero.json", sheets_aseprite(durations, ""));
    assert_problems(LOAD(pack.folder), AN_ERROR("missing-key", pack.mark, NULL, "export it with its tags"));
}

TEST(the_actions_of_a_listed_clip_are_checked_beside_the_clips_of_the_sheet)
{
    TestPack pack = with_object("hero", "'animator': {'clips': {'Walk': {'events': {'do': @'kill'}}}}");
    assert_problems(LOAD(pack.folder), A_WARNING("no-effect", pack.mark, NULL, "\"health\""));
}

TEST(a_missing_sheet_does_not_stop_the_game)
{
    TestPack pack =
        with_object("gone", "'animator': {'default': 'Idle', 'choose': [{'clip': 'Walk', 'if': {'every': 2}}]}");
    const Loaded *loaded = LOAD_AS_GAME(pack.folder);
    assert_problems(loaded, A_WARNING("missing-image", NULL, NULL, "gone"));
    assert_string_equal(shown_after(play_keep(game_create(loaded->content, GAME_OPTIONS(1))), 5), "gone -1");
}

// Writes a pack in which the outcome depends on every kind of sheet.
static TestPack with_every_sheet(void)
{
    TestPack pack = sheets_pack(
        "'variables': {'count': 0}, 'sprites': {'hero': {'scale': 0.3}, 'rows.png': {'grid': [9, 7], "
        "'stepsPerFrame': 3, 'animations': {'a': {'row': 1}, 'b': {'cells': [1, 2], 'loop': false}}}},",
        "{'name': 'it', 'sprite': 'Walk', 'components': {'animator': {}, 'rules': {'finished': {'add': 1, 'to': "
        "'count'}, 'step': {'if': {'every': 50}, 'then': {'play': 'Hit'}}}}},"
        "{'sprite': 'rows', 'components': {'animator': {'choose': [{'clip': 'b', 'if': {'every': 40}}]}}},"
        "{'sprite': 'rows/3', 'components': {'animator': {'clips': {'one': 'rows/3'}}}},"
        "{'sprite': '_ship/fire', 'components': {'animator': {}}},"
        "{'components': {'animator': {'clips': {'only': 'spin'}}}}");
    packs_write(pack.folder, "images/hero.json", sheets_aseprite(durations, tags));
    packs_write_png(pack.folder, "images/rows.png", 45, 14);
    packs_write(pack.folder, "images/_ship.xml",
                "<TextureAtlas imagePath='hero.png'><SubTexture name='fire0' width='3' height='5'/>"
                "<SubTexture name='fire1' width='4' height='4'/></TextureAtlas>");
    packs_write(pack.folder, "images/packed.json",
                "{'frames': {'p': {'frame': {'w': 2, 'h': 2}}}, 'animations': {'spin': ['p', 'p', 'p']},"
                "'meta': {'image': 'hero.png'}}");
    return pack;
}

static const char reexported[] =
    "'frameTags': [{'name': 'Hit', 'from': 0, 'to': 0}, {'name': 'New', 'from': 0, 'to': 1}]";

// Returns the hash after some steps with the content that a replay of `content` would carry. `pack` may be NULL.
static uint64_t recorded_hash(const Content *content, const char *pack)
{
    Schema schema = game_schema();
    Replay carrier = {.name = "replay", .content = content_export(content)};
    Diagnostics diagnostics = {0};
    ContentRequest request = {.schema = &schema, .home = pack ? TEST_HOME : NULL, .pack = pack};
    Content *carried = replay_load_content(&carrier, 0, request, &diagnostics);
    diagnostics_flush(&diagnostics, stderr);
    assert_non_null(carried);
    assert_int_equal(carried->pack_folder != NULL, pack != NULL);
    Game *game = game_create(carried, GAME_OPTIONS(1));
    play_steps(game, 333, IDLE);
    uint64_t hash = state_hash(game->world);
    game_destroy(game);
    content_free(carried);
    replay_free(&carrier);
    return hash;
}

TEST(a_replay_plays_the_same_with_its_sheets_without_them_and_with_new_exports)
{
    TestPack pack = with_every_sheet();
    Game *game = start(pack);
    play_steps(game, 333, IDLE);
    assert_near(play_variable(game, "count"), 6);
    assert_int_equal(recorded_hash(game->world->content, pack.folder), state_hash(game->world));
    assert_int_equal(recorded_hash(game->world->content, NULL), state_hash(game->world));
    packs_write(pack.folder, "images/hero.json", sheets_aseprite("30 30", reexported));
    packs_write_png(pack.folder, "images/rows.png", 90, 14);
    assert_int_equal(recorded_hash(game->world->content, pack.folder), state_hash(game->world));
}

TEST(a_running_game_follows_a_sheet_with_other_tags_and_fewer_frames)
{
    static const char *const components[] = {"'animator': {}", "'animator': {}, 'rules': {'start': {'play': 'Hit'}}"};
    for (int32_t i = 0; i < COUNT_OF(components); i++) {
        TestPack pack = with_object("hero", components[i]);
        Game *game = start(pack);
        assert_string_equal(shown_after(game, 5), i == 0 ? "hero/Idle 0" : "hero/Hit 2");
        packs_write(pack.folder, "images/hero.json", sheets_aseprite("30 30", reexported));
        Content *former = content_share(game->world->content);
        Game *reloaded = game_reload(game, packs_content(LOAD(pack.folder)));
        content_free(former);
        assert_non_null(reloaded);
        assert_string_equal(shown_after(play_keep(reloaded), 3), "hero/Hit 0");
    }
}

TEST(a_save_loads_after_its_tag_is_gone)
{
    TestPack pack = with_object("hero", "'animator': {}");
    const char *saves = scratch_folder();
    assert_int_equal(
        RUN("starcrypt-sim", "run", "--pack", pack.folder, "--steps", "5", "--save-dir", saves, "--save", "a").status,
        0);
    packs_write(pack.folder, "images/hero.json", sheets_aseprite("30 30", reexported));
    const char *replay = formatted("%s/replay.json", saves);
    Outcome outcome = RUN("starcrypt-sim", "run", "--pack", pack.folder, "--steps", "5", "--save-dir", saves, "--load",
                          "a", "--record", replay);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "\"step\":10");
    assert_int_equal(RUN("starcrypt-sim", "verify", replay).status, 0);
}

TEST(a_replay_that_was_played_without_its_sheet_plays_the_same_once_the_sheet_is_there)
{
    TestPack pack = sheets_pack("", "{'components': {'motion': {}, 'animator': {'clips': {'w': {'sprite': 'hero/Walk', "
                                    "'rootMotion': [[1, 0]]}}}}}");
    Game *game = play_keep(game_create(packs_content(LOAD_AS_GAME(pack.folder)), GAME_OPTIONS(1)));
    play_steps(game, 333, IDLE);
    packs_write(pack.folder, "images/hero.json", sheets_aseprite(durations, tags));
    assert_int_equal(recorded_hash(game->world->content, pack.folder), state_hash(game->world));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_animator_without_a_list_plays_its_objects_tag_or_else_idle),
        cmocka_unit_test(an_animator_finds_the_sheet_of_an_object_whose_prefab_is_a_plain_shape),
        cmocka_unit_test(a_sprite_takes_the_place_of_an_inherited_plain_shape_but_not_of_a_chosen_one),
        cmocka_unit_test(a_pickup_is_a_circle_until_it_gets_a_picture),
        cmocka_unit_test(a_state_plays_the_tag_or_the_grid_animation_with_its_name),
        cmocka_unit_test(a_still_picture_adds_no_clips_to_a_list),
        cmocka_unit_test(a_looping_clip_keeps_time_and_moves_by_its_root_motion_exactly),
        cmocka_unit_test(a_tag_with_a_repeat_ends_and_runs_the_events_of_frames_shorter_than_a_step),
        cmocka_unit_test(a_clip_that_the_sheet_lacks_is_an_error_with_a_suggestion),
        cmocka_unit_test(the_actions_of_a_listed_clip_are_checked_beside_the_clips_of_the_sheet),
        cmocka_unit_test(a_missing_sheet_does_not_stop_the_game),
        cmocka_unit_test(a_replay_plays_the_same_with_its_sheets_without_them_and_with_new_exports),
        cmocka_unit_test(a_running_game_follows_a_sheet_with_other_tags_and_fewer_frames),
        cmocka_unit_test(a_save_loads_after_its_tag_is_gone),
        cmocka_unit_test(a_replay_that_was_played_without_its_sheet_plays_the_same_once_the_sheet_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
