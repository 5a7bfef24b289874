// Tests replays as files: what they carry, and what starcrypt-sim verify says of them.
#include "base/file.h"
#include "content/load.h"
#include "look/string_table.h"
#include "storage/recording.h"
#include "support/packs.h"

#include <string.h>

static const char pack[] = PLAY_VARIED_PACK;

static Outcome verify(const char *path)
{
    return RUN("starcrypt-sim", "verify", path);
}

static const char *new_path(void)
{
    return formatted("%s/replay.json", scratch_folder());
}

// Returns the path of a replay of 200 steps.
static const char *short_replay(void)
{
    Run run;
    recording_begin(&run, 1);
    recording_play(&run, 1, 200);
    const char *path = recording_write(&run);
    run_end(&run);
    return path;
}

TEST(a_replay_verifies_after_its_pack_and_mod_are_edited_and_deleted)
{
    // The hero's shots only hit because of the size of the raider's picture.
    TestPack own =
        packs_create("{'hero': {'sprite': 'hero.png'}, 'heroWeapons': {'gun': {'speed': 9, 'sound': 'zap.wav'}},"
                     " 'ladder': {'1': {'automatedWeapons': [{'weapon': 'gun'}]}},"
                     " 'enemies': {'raider': {'sprite': 'ships/raider.png', 'life': 50}},"
                     " 'waves': {'1': {'enemies': [{'id': 'raider', 'position': {'x': 410, 'y': 99}}]}}}");
    packs_write_png(own.folder, "images/ships/raider.png", 200, 16);
    TestPack mod = packs_mod("{'heroWeapons': {'old': {'hitPoints': 7}, 'gun': {'extends': 'old'}}}");
    const char *path = new_path();
    Outcome played =
        RUN("starcrypt-sim", "run", "--pack", own.folder, "--mod", mod.folder, "--steps", "130", "--record", path);
    assert_contains(played.out, "\"life\":43");

    packs_write_png(own.folder, "images/ships/raider.png", 4, 4);
    packs_write(mod.folder, "content/mod.json", "{'heroWeapons': {'gun': {'speed': 1}}}");
    assert_string_equal(verify(path).out, played.out);

    // The viewer takes its art from the packs, if they are there.
    for (int32_t deleted = 0; deleted < 2; deleted++) {
        Schema schema = game_schema();
        Diagnostics diagnostics = {0};
        Viewing viewing;
        assert_true(replay_read(&viewing.replay, path, &diagnostics));
        ContentRequest request = {
            .schema = &schema, .home = TEST_HOME, .pack = own.folder, .mods = &mod.folder, .mod_count = 1};
        viewing.content = replay_load_content(&viewing.replay, 0, request, &diagnostics);
        assert_int_equal(diagnostics.count, 0);
        assert_true(playback_open(&viewing.playback, &viewing.replay, viewing.content, request, &diagnostics));
        playback_seek(&viewing.playback, 130);
        assert_int_equal(viewing.playback.position, 130);
        viewing_close(&viewing);
        assert_int_equal(RUN("rm", "-rf", own.folder, mod.folder).status, 0);
    }
    Outcome verified = verify(path);
    assert_int_equal(verified.status, 0);
    assert_string_equal(verified.out, played.out);
    assert_string_equal(verified.err, "");
}

TEST(a_replay_is_shown_in_the_words_of_the_packs_unless_they_are_broken)
{
    static const char *const translations[] = {"{'languages': {'eo': {'strings': {'Score': 'Poentoj'}}}}", "{'langu"};
    Replay replay;
    Diagnostics diagnostics = {0};
    assert_true(replay_read(&replay, short_replay(), &diagnostics));
    for (int32_t broken = 0; broken < 2; broken++) {
        Schema schema = game_schema();
        TestPack own = packs_create(translations[broken]);
        ContentRequest request = {.schema = &schema, .home = TEST_HOME, .pack = own.folder};
        Content *content = replay_load_content(&replay, 0, request, &diagnostics);
        assert_int_equal(diagnostics.count, 0);
        assert_string_equal(strings_translate(content, content_find(content, &language_table, "eo"), "Score"),
                            broken ? "Score" : "Poentoj");
        content_free(content);
    }
    replay_free(&replay);
}

TEST(a_replay_of_the_built_in_pack_verifies_without_its_art)
{
    const char *path = new_path();
    Outcome played = RUN("starcrypt-sim", "run", "--life", "40", "--steps", "600", "--record", path);
    assert_int_equal(played.status, 0);
    assert_string_equal(verify(path).out, played.out);
}

TEST(a_run_that_began_with_a_load_verifies_with_the_same_events)
{
    const char *folder = scratch_folder();
    const char *path = new_path();
    RUN("starcrypt-sim", "run", "--pack", pack, "--wave", "5", "--steps", "190", "--save-dir", folder, "--save", "a");
    Outcome played = RUN("starcrypt-sim", "run", "--pack", pack, "--steps", "200", "--save-dir", folder, "--load", "a",
                         "--invulnerable", "--events", "--record", path);
    assert_contains(played.out, "\"event\":\"shot\"");
    assert_string_equal(RUN("starcrypt-sim", "verify", path, "--events").out, played.out);
}

TEST(verify_fails_with_the_steps_between_which_a_replay_diverges)
{
    Outcome outcome = verify(recording_edit(short_replay(), "segments/0/hashes/2", "'0000000000000000'"));
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, "the replay diverges between steps 60 and 120");
}

TEST(a_replay_by_other_rules_plays_with_a_warning)
{
    Outcome outcome = verify(recording_edit(short_replay(), "rules", formatted("%d", GAME_RULES_VERSION + 1)));
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "warning");
    assert_contains(outcome.err, formatted("version %d of the rules", GAME_RULES_VERSION + 1));
}

TEST(keys_that_are_not_known_are_passed_over)
{
    const char *path = recording_edit(recording_edit(short_replay(), "note", "[]"), "segments/0/note", "1");
    assert_int_equal(verify(path).status, 0);
}

TEST(a_replay_that_cannot_be_played_says_why)
{
    static const char *const edits[][3] = {
        {"format", "3", "from a newer version of Starcrypt (format 3; this one reads 2)"},
        {"result/score", "99999", "says that \"score\" is 99999, but its inputs give"},
        {"result/status", "'won'", "says that \"status\" is \"won\", but its inputs give \"playing\""},
        {"result/wave", "'9'", "says that \"wave\""},
        {"result/step", "1", "says that \"step\""},
        {"result/time", "1", "says that \"time\""},
        {"result/difficulty", "'hardest'", "says that \"difficulty\""},
        {"segments/0/practice", "true", "says that \"practice\" is false"},
        {"format", NULL, "this is not a replay"},
        {"segments", "[]", "segments"},
        {"segments/0/steps", "260", "there are 4 hashes, but 260 steps need 5"},
        {"segments/0/inputs", "'0x128'", "the inputs are damaged at character 2"},
        {"segments/0/inputs", "'0f1 200f0'", "the inputs are damaged at character 5"},
        {"segments/0/state", NULL, "has no \"state\""},
        {"segments/0/state/shooter/wave", "'99'", "\"99\""},
        {"content/enemies/gnat/life", "-1", "(its content)"},
    };
    const char *path = short_replay();
    for (int32_t i = 0; i < COUNT_OF(edits); i++) {
        Outcome outcome = verify(recording_edit(path, edits[i][0], edits[i][1]));
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, edits[i][2]);
    }
    assert_contains(verify(new_path()).err, "cannot read this replay: No such file");
}

TEST(a_replay_that_cannot_be_written_fails_the_run)
{
    Outcome outcome = RUN("starcrypt-sim", "run", "--pack", pack, "--steps", "1", "--record", scratch_folder());
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "cannot write the replay: Is a directory");
}

// The pointer is somewhere else in every step, and fire is clicked five times a second.
static InputState restless_mouse(Random *random, int32_t step)
{
    InputState input = {.held = step % 12 < 6 ? action_bit(ACTION_FIRE) : 0};
    input.pressed = step % 12 == 0 ? input.held : 0;
    float x = random_float(random, 0, 960);
    input_point_at(&input, (Vec2){x, random_float(random, 0, 540)});
    return input;
}

TEST(ten_minutes_of_a_restless_mouse_and_the_built_in_pack_take_under_a_megabyte)
{
    enum { STEPS = 10 * 60 * STEPS_PER_SECOND };
    Run run;
    run_begin(&run, game_create(play_content(TEST_HOME, "{}"), GAME_OPTIONS(1)), GAME_OPTIONS(1));

    // What happens in the steps makes no difference to the size, so they are not played.
    Random random = random_stream(1, "mouse");
    for (int32_t step = 0; step < STEPS; step++) {
        run.game->world->given_inputs[0] = restless_mouse(&random, step);
        replay_add_step(&run.replay, run.game->world);
    }
    const char *path = recording_write(&run);
    run_end(&run);
    int64_t size = 0;
    file_kind(path, &size);
    print_message("%d bytes\n", (int)size);
    assert_in_range(size, STEPS, 1000000);

    Diagnostics diagnostics = {0};
    Replay replay;
    assert_true(replay_read(&replay, path, &diagnostics));
    random = random_stream(1, "mouse");
    for (int32_t step = 0; step < STEPS; step++) {
        InputState inputs[] = {segment_input(replay.segments, step), restless_mouse(&random, step)};
        assert_memory_equal(&inputs[0], &inputs[1], sizeof(InputState));
    }
    replay_free(&replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_verifies_after_its_pack_and_mod_are_edited_and_deleted),
        cmocka_unit_test(a_replay_is_shown_in_the_words_of_the_packs_unless_they_are_broken),
        cmocka_unit_test(a_replay_of_the_built_in_pack_verifies_without_its_art),
        cmocka_unit_test(a_run_that_began_with_a_load_verifies_with_the_same_events),
        cmocka_unit_test(verify_fails_with_the_steps_between_which_a_replay_diverges),
        cmocka_unit_test(a_replay_by_other_rules_plays_with_a_warning),
        cmocka_unit_test(keys_that_are_not_known_are_passed_over),
        cmocka_unit_test(a_replay_that_cannot_be_played_says_why),
        cmocka_unit_test(a_replay_that_cannot_be_written_fails_the_run),
        cmocka_unit_test(ten_minutes_of_a_restless_mouse_and_the_built_in_pack_take_under_a_megabyte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
