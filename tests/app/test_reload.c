// Edits files while the game runs, and checks that the game's watcher reloads them.
#include "app/loading.h"
#include "app/rig.h"
#include "combat/phases.h"
#include "support/dungeons.h"
#include "support/packs.h"

#include <stdlib.h>
#include <string.h>

#define BLUE 0x0000ffffU
#define HEARD 0.05F

static const char *mod;

// Saves a file by renaming a new one over it, as most editors do.
static void save(const char *name, const char *json)
{
    assert_int_equal(rename(write_text(mod, "draft", quoted(json)), formatted("%s/content/%s", mod, name)), 0);
}

static void save_and_wait(const char *json)
{
    const Content *before = rig_content();
    save("mod.json", json);
    RIG_AWAIT(rig_content() != before);
}

static void open_sample(const char *json)
{
    mod = sample_mod(json);
    RIG_OPEN("--mod", mod, "--wave", "1", "--seed", "1");
    skip_steps(10);
}

static void hold(SDL_Scancode key, int32_t steps)
{
    push_key(key, true);
    frame_after(0);
    skip_steps(steps - 1);
    push_key(key, false);
    frame_after(0);
}

static int32_t step_now(void)
{
    return rig_world()->state->step;
}

static Color target_color(void)
{
    return pixel_at(SAMPLE_TARGET_X, SAMPLE_TARGET_Y);
}

static float life_of(const char *name)
{
    return play_health(rig_game(), name)->now.life;
}

TEST(a_file_saved_in_place_or_by_renaming_shows_and_the_game_goes_on_where_it_was)
{
    open_sample("{}");
    hold(SDL_SCANCODE_LEFT, 10);
    Vec2 place = hero_position();
    int32_t step = step_now();
    assert_int_equal(target_color(), SAMPLE_TARGET_COLOR);
    write_text(mod, "content/mod.json", quoted("{'enemies': {'target': {'sprite': 'hero.png'}}}"));
    RIG_AWAIT(target_color() == SAMPLE_HERO_COLOR);
    assert_contains(shown_notice(), "Reloaded");
    save("mod.json", "{'enemies': {'target': {'sprite': 'shot.png'}}}");
    RIG_AWAIT(target_color() == SAMPLE_SHOT_COLOR);
    assert_int_equal(step_now(), step);
    assert_at(hero_position(), place.x, place.y);
    assert_screen("play");
}

TEST(files_and_folders_that_come_and_go_count_as_edits)
{
    open_sample("{}");
    const char *file = write_text(mod, "content/new/deep/life.json", quoted("{'enemies': {'target': {'life': 7}}}"));
    RIG_AWAIT(life_of("target") == 7);
    assert_int_equal(remove(file), 0);
    RIG_AWAIT(life_of("target") == 1);
}

TEST(an_image_shows_when_it_comes_changes_and_goes_and_the_score_still_counts)
{
    open_sample("{}");
    uint64_t hash = state_hash(rig_world());
    write_flat_image(mod, "images/target.png", 200, 20, BLUE);
    RIG_AWAIT(target_color() == BLUE);
    write_flat_image(mod, "images/target.png", 200, 20, COLOR_WHITE);
    RIG_AWAIT(target_color() == COLOR_WHITE);
    assert_int_equal(remove(formatted("%s/images/target.png", mod)), 0);
    RIG_AWAIT(target_color() == SAMPLE_TARGET_COLOR);
    assert_int_equal(state_hash(rig_world()), hash);
}

TEST(only_an_edit_of_the_tables_makes_the_run_practice)
{
    open_sample("{}");
    save_and_wait("{/* only a comment */}");
    assert_false(rig_world()->state->practice);
    save_and_wait("{'hero': {'speed': 9}}");
    assert_true(rig_world()->state->practice);
}

TEST(new_music_and_sounds_are_heard)
{
    enum { MUSIC_HERTZ = 700, SHOT_HERTZ = 5000 };
    const char *heard = formatted("%s/sound.raw", scratch_folder());
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", heard, true);
    open_sample("{}");
    setenv("SDL_AUDIODRIVER", "dummy", true);
    hold(SDL_SCANCODE_SPACE, 12);
    write_tone(mod, "sounds/shot.wav", SHOT_HERTZ);
    write_tone(mod, "sounds/music.wav", MUSIC_HERTZ);
    RIG_AWAIT(loudest_tone(heard, MUSIC_HERTZ) > HEARD);
    assert_true(loudest_tone(heard, SHOT_HERTZ) < HEARD);
    hold(SDL_SCANCODE_SPACE, 12);
    RIG_AWAIT(loudest_tone(heard, SHOT_HERTZ) > HEARD);
}

static bool shows_error(void)
{
    return pixel_at(570, 20) == (rig_ui()->colors.danger | 0xff);
}

TEST(a_broken_edit_leaves_the_game_running_under_its_error_until_it_is_mended)
{
    open_sample("{}");
    save_and_wait("{'hero': {'speed': 2}}");
    assert_false(shows_error());
    const char *const broken[][2] = {{"{'hero': {'speed': 1 'life': 2}}", "syntax"},
                                     {"{'enemies': {'target': {'movement': 'none'}}}", "unknown-name"},
                                     {"{'waves': null}", "nothing-to-play"}};
    for (int32_t i = 0; i < COUNT_OF(broken); i++) {
        save("mod.json", broken[i][0]);
        RIG_AWAIT(rig_problems()->errors > 0 &&
                  strcmp(diagnostics_first_error(rig_problems())->code, broken[i][1]) == 0);
        assert_string_equal(shown_notice(), "");
        float x = hero_position().x;
        hold(SDL_SCANCODE_RIGHT, 10);
        assert_within(hero_position().x, x + 20, 2.1);
        frame_after(60);
        take_picture("reload-broken");
        assert_true(shows_error());
    }
    save_and_wait("{'enemies': {'target': {'life': 5}}}");
    assert_false(shows_error());
    assert_near(life_of("target"), 5);
}

TEST(a_mistyped_key_is_told_once)
{
    open_sample("{}");
    save_and_wait("{'hero': {'sped': 2}}");
    assert_contains(shown_notice(), "mod.json:1:11");
    assert_contains(shown_notice(), "did you mean \"speed\"");
    save_and_wait("{'hero': {'life': 4, 'sped': 2}}");
    assert_contains(shown_notice(), "Reloaded");
}

TEST(content_that_was_broken_at_the_start_begins_when_it_is_mended)
{
    mod = sample_mod("{'hero': ");
    RIG_OPEN("--mod", mod, "--wave", "2");
    assert_screen("problems");
    save_and_wait("{}");
    assert_screen("play");
    assert_string_equal(shooter_wave(rig_world())->id, "2");
}

TEST(a_game_whose_wave_is_deleted_begins_again)
{
    mod = sample_mod("{}");
    RIG_OPEN("--mod", mod, "--wave", "9");
    save_and_wait("{'waves': {'9': null}}");
    assert_string_equal(shooter_wave(rig_world())->id, "1");
    assert_contains(shown_notice(), "begun again");
}

TEST(the_menus_follow_an_edit_and_those_that_list_content_close)
{
    mod = sample_mod("{}");
    RIG_OPEN("--mod", mod);
    choose_item(DEVICE_KEYS, "title.options");
    save_and_wait("{'strings': {'title.play': 'Go'}}");
    assert_screen("title");
    assert_string_equal(item_shown("title.play").label, "Go");
}

TEST(saving_from_another_window_shows_the_game_held_still_until_a_key_is_pressed)
{
    open_sample("{}");
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    frame_after(0);
    assert_screen("pause");
    int32_t step = step_now();
    save_and_wait("{'enemies': {'target': {'sprite': 'hero.png'}}}");
    assert_int_equal(target_color(), SAMPLE_HERO_COLOR);
    push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    frame_after(60);
    assert_true(frame_after(1) == APP_SLEEP_UNTIL_EVENT);
    assert_int_equal(step_now(), step);
    tap_key(SDL_SCANCODE_LEFT);
    run_frames(3);
    assert_true(step_now() > step);
}

static void play_again(void)
{
    tap_key(SDL_SCANCODE_F6);
    assert_true(session_is_playing_again(rig_session()));
    for (int32_t i = 0; session_is_playing_again(rig_session()); i++) {
        assert_true(i < 1000);
        session_step(rig_session(), false);
    }
    run_frames(2);
}

TEST(f6_plays_the_wave_again_with_the_same_inputs_under_the_new_content)
{
    open_sample("{}");
    tap_key(SDL_SCANCODE_RIGHTBRACKET);
    skip_steps(5);
    hold(SDL_SCANCODE_LEFT, 20);
    float gone = SAMPLE_HERO_X - hero_position().x;
    int32_t step = step_now();
    assert_true(gone > 60);
    save_and_wait("{'hero': {'speed': 2}}");
    for (int32_t i = 0; i < 2; i++) {
        play_again();
        assert_string_equal(shooter_wave(rig_world())->id, "2");
        assert_int_equal(step_now(), step);
        assert_near(SAMPLE_HERO_X - hero_position().x, gone / 2);
    }
    tap_key(SDL_SCANCODE_F6);
    hold(SDL_SCANCODE_RIGHT, 10);
    assert_true(hero_position().x > SAMPLE_HERO_X);
    assert_false(session_is_playing_again(rig_session()));
}

TEST(f6_from_the_end_screen_shows_whether_the_edit_saves_the_hero)
{
    mod = sample_mod("{}");
    RIG_OPEN("--mod", mod, "--wave", "8");
    skip_steps(1000);
    assert_screen("end");
    save_and_wait("{'enemyWeapons': {'doom': {'hitPoints': 0.1}}}");
    assert_screen("end");
    play_again();
    assert_false(game_is_over(rig_game()));
}

static const struct {
    const char *option, *place, *edit;
} modes[] = {
    {"--wave", "3", "{'hero': {'speed': 1}}"},
    {"--scene", "deck", "{'prefabs': {'pilot': {'components': {'motion': {'speed': 0.5}}}}}"},
    {"--dungeon", "standard", "{'dungeons': {'standard': {'speed': 0.5}}}"},
};

static float walk(SDL_Scancode key)
{
    float x = hero_position().x;
    hold(key, 20);
    skip_steps(20);
    return fabsf(hero_position().x - x);
}

static void assert_sim_ends_at(uint64_t hash, Outcome outcome)
{
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, formatted("\"hash\":\"%016llx\"", (unsigned long long)hash));
}

TEST(in_each_mode_an_edit_shows_and_f6_rewind_saves_and_the_replay_hold_across_it)
{
    skip_unless_long();
    for (int32_t i = 0; i < SWEEP(1, COUNT_OF(modes)); i++) {
        const char *replay = formatted("%s/run.json", scratch_folder());
        mod = sample_mod("{}");
        rig_open(ARGUMENTS("--mod", mod, modes[i].option, modes[i].place, "--size", "320x180", "--seed", "1",
                           "--record", replay));
        skip_steps(30);
        float before = walk(SDL_SCANCODE_D);
        uint64_t hash = state_hash(rig_world());
        play_again();
        assert_int_equal(state_hash(rig_world()), hash);

        save("mod.json", "{'hero': 1}");
        RIG_AWAIT(rig_problems()->errors > 0);
        save_and_wait(modes[i].edit);
        hash = state_hash(rig_world());
        float after = walk(SDL_SCANCODE_A);
        assert_true(after > 1);
        assert_true(after < before / 2);
        hold(SDL_SCANCODE_Z, 60);
        assert_true(run_rewindable(&rig_session()->run) == 0);
        assert_true(state_hash(rig_world()) == hash);

        walk(SDL_SCANCODE_D);
        tap_key(SDL_SCANCODE_ESCAPE);
        tap_key(SDL_SCANCODE_F5);
        hash = state_hash(rig_world());
        const char *slot = slots_name(SLOT_QUICK, rig_world(), rig_records()->period.is_trial, testing_arena());
        rig_close();
        assert_sim_ends_at(hash, RUN("starcrypt-sim", "verify", replay));
        assert_sim_ends_at(hash, RUN("starcrypt-sim", "run", "--mod", mod, "--save-dir", rig_save_folder(), "--load",
                                     slot, "--steps", "0"));
    }
}

TEST(the_viewer_shows_each_part_of_a_replay_with_the_content_that_it_was_played_with)
{
    const char *replay = formatted("%s/run.json", scratch_folder());
    mod = sample_mod("{}");
    RIG_OPEN("--mod", mod, "--wave", "1", "--record", replay);
    skip_steps(20);
    save_and_wait("{'enemies': {'target': {'sprite': 'hero.png'}}}");
    skip_steps(20);
    RIG_OPEN("--replay", replay);
    tap_key(SDL_SCANCODE_SPACE);
    for (int32_t i = 0; i < 2; i++) {
        tap_key(SDL_SCANCODE_PAGEDOWN);
        assert_int_equal(target_color(), SAMPLE_TARGET_COLOR);
        tap_key(SDL_SCANCODE_PAGEUP);
        assert_int_equal(target_color(), SAMPLE_HERO_COLOR);
    }
    tap_key(SDL_SCANCODE_T);
    skip_steps(5);
    assert_int_equal(target_color(), SAMPLE_HERO_COLOR);
}

TEST(a_fight_with_one_enemy_follows_its_edits_and_leaves_no_trace_in_the_players_records)
{
    mod = sample_mod("{'enemies': {'target': {'life': 10, 'phases': [{'belowLife': 0.5}]}}}");
    RIG_OPEN("--mod", mod, "--enemy", "target", "--phase", "2");
    skip_steps(5);
    save_and_wait("{'enemies': {'target': {'life': 40, 'phases': [{'belowLife': 0.5}]}}}");
    assert_near(life_of("target"), 20);
    loading_restart_game(app);
    assert_int_equal(phases_begun(rig_world(), play_object(rig_game(), "target")), 1);
    assert_int_equal(play_census(rig_game(), "bystander"), 0);
    RIG_OPEN_MENU();
    assert_int_equal(rig_records()->saves.count + rig_records()->history.recent_count, 0);
}

TEST(a_letter_that_no_font_has_is_shown_once_as_a_new_warning)
{
    open_sample("{'strings': {'title.play': '\u904a'}}");
    save_and_wait("{'strings': {'title.play': '\u904a'}, 'hero': {'speed': 3}}");
    assert_contains(shown_notice(), "Reloaded");
    save_and_wait("{'strings': {'title.play': '\u59cb'}}");
    assert_contains(shown_notice(), "no font has the letter");
}

int main(void)
{
    rig_isolate();
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_file_saved_in_place_or_by_renaming_shows_and_the_game_goes_on_where_it_was),
        RIG_TEST(a_letter_that_no_font_has_is_shown_once_as_a_new_warning),
        RIG_TEST(files_and_folders_that_come_and_go_count_as_edits),
        RIG_TEST(an_image_shows_when_it_comes_changes_and_goes_and_the_score_still_counts),
        RIG_TEST(only_an_edit_of_the_tables_makes_the_run_practice),
        RIG_TEST(new_music_and_sounds_are_heard),
        RIG_TEST(a_broken_edit_leaves_the_game_running_under_its_error_until_it_is_mended),
        RIG_TEST(a_mistyped_key_is_told_once),
        RIG_TEST(content_that_was_broken_at_the_start_begins_when_it_is_mended),
        RIG_TEST(a_game_whose_wave_is_deleted_begins_again),
        RIG_TEST(the_menus_follow_an_edit_and_those_that_list_content_close),
        RIG_TEST(saving_from_another_window_shows_the_game_held_still_until_a_key_is_pressed),
        RIG_TEST(f6_plays_the_wave_again_with_the_same_inputs_under_the_new_content),
        RIG_TEST(f6_from_the_end_screen_shows_whether_the_edit_saves_the_hero),
        RIG_TEST(in_each_mode_an_edit_shows_and_f6_rewind_saves_and_the_replay_hold_across_it),
        RIG_TEST(the_viewer_shows_each_part_of_a_replay_with_the_content_that_it_was_played_with),
        RIG_TEST(a_fight_with_one_enemy_follows_its_edits_and_leaves_no_trace_in_the_players_records),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
