// Tests files that end too soon.
#include "storage/recording.h"
#include "storage/saves/saves.h"

#include <string.h>

enum { CUTS = 300 };

// Returns where to cut a text. The lengths range from empty to everything but the last bracket.
static size_t cut_length(const char *text, size_t cut)
{
    return (size_t)(strrchr(text, '}') - text) * cut / (CUTS - 1);
}

TEST(a_save_cut_anywhere_is_set_aside_with_a_message)
{
    const char *folder = scratch_folder();
    Diagnostics diagnostics = {0};
    Game *game = play_keep(game_create(recording_content(), GAME_OPTIONS(1)));
    play_randomly(game, 1, 60);
    assert_true(saves_write(folder, "1", game, NULL, &diagnostics));
    const char *text = read_text(formatted("%s/save.json", folder));
    const char *aside = formatted("%s/save.json.damaged-1", folder);
    for (size_t cut = 0; cut < CUTS; cut += SWEEP(5, 1)) {
        size_t length = cut_length(text, cut);
        write_bytes(folder, "save.json", text, length);
        assert_null(saves_read(folder, "1", recording_content(), NULL, &diagnostics));
        assert_int_equal(diagnostics.count, 2);
        assert_string_equal(diagnostics.items[0].code, "damaged-save");
        assert_string_equal(diagnostics.items[1].code, "no-save");
        assert_string_equal(read_text(aside), arena_text(testing_arena(), text, length));
        assert_int_equal(remove(aside), 0);
        diagnostics_free(&diagnostics);
    }
}

static const char *replay_text(void)
{
    Run run;
    recording_begin(&run, 1);
    recording_play(&run, 1, 300);
    const char *text = read_text(recording_write(&run));
    run_end(&run);
    return text;
}

TEST(a_replay_cut_anywhere_is_refused_with_a_message)
{
    const char *text = replay_text();
    for (size_t cut = 0; cut < CUTS; cut++) {
        size_t length = cut_length(text, cut);
        Diagnostics diagnostics = {0};
        Replay replay;
        assert_false(replay_parse(&replay, "cut", arena_text(testing_arena(), text, length), length, &diagnostics));
        assert_int_equal(diagnostics.errors, 1);
        replay_free(&replay);
        diagnostics_free(&diagnostics);
    }
}

TEST(the_message_is_short_although_a_replay_is_one_long_line)
{
    const char *text = replay_text();
    Outcome outcome = RUN("starcrypt-sim", "verify", write_bytes(scratch_folder(), "cut.json", text, strlen(text) - 1));
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, "the file ends before everything in it is closed");
    assert_in_range(strlen(outcome.err), 1, 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_cut_anywhere_is_set_aside_with_a_message),
        cmocka_unit_test(a_replay_cut_anywhere_is_refused_with_a_message),
        cmocka_unit_test(the_message_is_short_although_a_replay_is_one_long_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
