// Tests slots, and games that go on in another run of the program.
#include "storage/recording.h"
#include "storage/saves/saves.h"
#include "support/packs.h"
#include "support/stored.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char pack[] = PLAY_VARIED_PACK;

#define SIM(...) RUN("starcrypt-sim", "run", "--pack", pack, __VA_ARGS__)

static const char *number(int32_t value)
{
    return formatted("%d", value);
}

static const char *input_file(uint64_t seed, int32_t steps)
{
    const char *changes = "{'step': 0}";
    for (int32_t step = 1; step < steps; step += 23) {
        InputState input = play_random_input(seed, step);
        Vec2 point = input_pointer(&input);
        changes = formatted("%s, {'step': %d, 'moveX': %g, 'moveY': %g, 'fire': %s, 'pointer': %s}", changes, step,
                            input.move_x / 127.0, input.move_y / 127.0, input.held ? "true" : "false",
                            input.pointing ? formatted("{'x': %g, 'y': %g}", point.x, point.y) : "null");
    }
    return write_text(scratch_folder(), "input.json", quoted(formatted("[%s]", changes)));
}

TEST(saving_exiting_loading_and_going_on_gives_the_unbroken_runs_hash)
{
    const Content *content = recording_content();
    for (int32_t round = 0; round < 16; round++) {
        Random random = random_stream((uint64_t)round, "resuming");
        const char *wave = content_id(content, &wave_table, round % content_count(content, &wave_table));
        const char *seed = number(random_int(&random, 0, 1000000));
        const char *life = number(random_int(&random, 5, 40));
        int32_t before = random_int(&random, 0, 600);
        int32_t after = random_int(&random, 1, 600);
        const char *input = input_file((uint64_t)round, before + after);
        const char *folder = scratch_folder();

        Outcome whole =
            SIM("--wave", wave, "--seed", seed, "--life", life, "--input", input, "--steps", number(before + after));
        SIM("--wave", wave, "--seed", seed, "--life", life, "--input", input, "--steps", number(before), "--save-dir",
            folder, "--save", "a");
        Outcome resumed = SIM("--input", input, "--steps", number(after), "--save-dir", folder, "--load", "a");
        assert_string_equal(resumed.err, "");
        assert_contains(whole.out, "\"hash\":");
        assert_string_equal(resumed.out, whole.out);
    }
}

// A field that no save of these tests has could be saved wrongly, and none of them would notice.
TEST(the_varied_pack_reaches_the_state_of_every_pattern_and_figure)
{
    json_t *states = json_array();
    Game *game = play_keep(game_create(recording_content(), GAME_OPTIONS(1)));
    for (int32_t wave = 0; wave < content_count(recording_content(), &wave_table); wave++) {
        for (int32_t look = 0; look < 18; look++) {
            play_steps(game, 19, IDLE);
            json_array_append_new(states, state_write(game->world));
        }
        play_steps(game, 1, PRESSING(ACTION_NEXT_WAVE));
    }
    char *text = json_dumps(states, JSON_COMPACT);
    const char *const keys[] = {"acceleration",
                                "curveDegrees",
                                "weaveDegrees",
                                "homingDegrees",
                                "bounces",
                                "splitInto",
                                "burstLeft",
                                "spunDegrees",
                                "dive",
                                "time",
                                "clock",
                                "phases components",
                                "beams",
                                "pierced",
                                "entrance components",
                                "hitbox components"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        if (!strstr(text, formatted("\"%s\":", keys[i]))) {
            fail_msg("no state has \"%s\"", keys[i]);
        }
    }
    free(text);
    json_decref(states);
}

TEST(a_save_goes_on_without_a_missing_mod_and_loads_whole_once_it_is_back)
{
    const char *folder = scratch_folder();
    const char *mod = formatted("%s/hornets", scratch_folder());
    packs_write(mod, "content/mod.json",
                formatted("{'enemies': {'hornet': {'life': 9}}, 'waves': {'1': {'enemies+': [%s]}}}",
                          placed("hornet", 200, 200)));
    Outcome saved = SIM("--mod", mod, "--steps", "50", "--save-dir", folder, "--save", "a");
    const char *text = read_text(saved_store(folder));

    Outcome mended = SIM("--save-dir", folder, "--load", "a", "--steps", "60");
    assert_int_equal(mended.status, 0);
    assert_contains(mended.err, "\"enemies.hornet\" of the mod \"hornets\"");
    assert_string_equal(read_text(saved_store(folder)), text);

    assert_int_equal(SIM("--steps", "1", "--save-dir", folder, "--save", "b").status, 0);
    assert_string_equal(SIM("--mod", mod, "--steps", "0", "--save-dir", folder, "--load", "a").out, saved.out);
}

TEST(a_bad_edit_is_placed_in_the_file_and_spoils_only_its_own_slot)
{
    const char *folder = scratch_folder();
    SIM("--steps", "1", "--life", "77", "--save-dir", folder, "--save", "a");
    SIM("--steps", "1", "--save-dir", folder, "--save", "b");
    const char *text = read_text(saved_store(folder));
    const char *place = packs_write(saved_pack_folder(folder), "save.json",
                                    packs_edit(text, "\"armedAtLife\":77", "\"armedAtLife\":@-4"));
    Outcome refused = SIM("--save-dir", folder, "--load", "a");
    assert_int_equal(refused.status, 1);
    assert_contains(refused.err, formatted("%s: error", place));
    assert_int_equal(SIM("--steps", "1", "--save-dir", folder, "--load", "b").status, 0);
}

TEST(each_slot_is_listed_with_its_mode_wave_score_time_and_date)
{
    const char *folder = scratch_folder();
    Diagnostics diagnostics = {0};
    Game *game = play_keep(game_create(recording_content(), GAME_OPTIONS(1)));
    assert_true(saves_write(folder, "1", game, NULL, &diagnostics));
    play_steps(game, 1, PRESSING(ACTION_NEXT_WAVE));
    player_add_score(game->world, 0, 450);
    assert_true(saves_write(folder, "café", game, NULL, &diagnostics));

    SaveList list = saves_list(folder, recording_content(), testing_arena(), &diagnostics);
    assert_int_equal(list.count, 2);
    assert_false(slots_find(&list, "1")->summary.practice);
    Summary summary = slots_find(&list, "café")->summary;
    assert_string_equal(summary.game, "shooter");
    assert_string_equal(summary.place, "ambush");
    assert_int_equal(summary.score, 450);
    assert_int_equal(summary.step, 1);
    assert_true(summary.practice);
    assert_in_range(summary.date, time(NULL) - 600, time(NULL));
    assert_int_equal(diagnostics.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_exiting_loading_and_going_on_gives_the_unbroken_runs_hash),
        cmocka_unit_test(the_varied_pack_reaches_the_state_of_every_pattern_and_figure),
        cmocka_unit_test(a_save_goes_on_without_a_missing_mod_and_loads_whole_once_it_is_back),
        cmocka_unit_test(a_bad_edit_is_placed_in_the_file_and_spoils_only_its_own_slot),
        cmocka_unit_test(each_slot_is_listed_with_its_mode_wave_score_time_and_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
