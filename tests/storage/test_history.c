// Tests the runs that are remembered, and their replays.
#include "base/file.h"
#include "storage/history.h"
#include "storage/recording.h"
#include "storage/replays/replay_folder.h"
#include "support/stored.h"

static const Content *content;
static const char *folder;

static void begin(void)
{
    content = content ? content : play_content(NULL, "{}");
    folder = scratch_folder();
}

// Adds a run, and returns its place among the best runs.
static int32_t add(const char *name, int32_t score, bool is_practice)
{
    Game *game = game_create(content, GAME_OPTIONS(1));
    player_add_score(game->world, 0, score);
    game->world->state->practice = is_practice;
    Run run;
    run_begin(&run, game, GAME_OPTIONS(1));
    Diagnostics diagnostics = {0};
    int32_t place = history_add(folder, &(Ending){name, &run.replay, game->world, false}, &diagnostics);
    assert_int_equal(diagnostics.count, 0);
    run_end(&run);
    return place;
}

static History read_history(void)
{
    Diagnostics diagnostics = {0};
    History history = history_read(folder, content, testing_arena(), &diagnostics);
    assert_int_equal(diagnostics.count, 0);
    return history;
}

static const char *scores(const HistoryEntry *entries, int32_t count)
{
    const char *text = "";
    for (int32_t i = 0; i < count; i++) {
        text = formatted("%s%d%s ", text, (int)entries[i].summary.score, entries[i].summary.practice ? "*" : "");
    }
    return text;
}

static int32_t count_replays(void)
{
    FileList files;
    assert_true(file_list(testing_arena(), formatted("%s/replays", folder), &files));
    return files.count;
}

static void assert_replays_have_their_scores(const HistoryEntry *entries, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        Viewing viewing;
        viewing_open(&viewing, replay_folder_find(folder, entries[i].replay, testing_arena()));
        assert_int_equal(players_score(viewing.playback.game->world), entries[i].summary.score);
        viewing_close(&viewing);
    }
}

TEST(the_ten_most_recent_and_the_ten_best_are_kept_with_their_replays)
{
    begin();
    for (int32_t i = 0; i < 12; i++) {
        assert_int_equal(add(formatted("good %d", i), 100 + i, false), 0);
    }
    for (int32_t i = 0; i < 12; i++) {
        assert_int_equal(add(formatted("poor %d", i), i, false), NONE);
    }
    assert_int_equal(add("fair", 105, false), 7);
    History history = read_history();
    assert_string_equal(scores(history.recent, history.recent_count), "105 11 10 9 8 7 6 5 4 3 ");
    assert_string_equal(scores(history.best, history.best_count), "111 110 109 108 107 106 105 105 104 103 ");
    assert_int_equal(count_replays(), 19);
    assert_replays_have_their_scores(history.recent, history.recent_count);
    assert_replays_have_their_scores(history.best, history.best_count);
}

TEST(practice_ranks_below_all_other_scores_and_nothing_ranks_not_at_all)
{
    begin();
    assert_int_equal(add("a", 9000, true), 0);
    assert_int_equal(add("b", 10, false), 0);
    assert_int_equal(add("c", 0, false), NONE);
    History history = read_history();
    assert_string_equal(scores(history.best, history.best_count), "10 9000* ");
    assert_int_equal(history.recent_count, 3);
}

TEST(a_run_with_several_endings_has_one_place_and_one_more_as_practice)
{
    begin();
    add("run", 30, false);
    add("run", 50, false);
    assert_int_equal(add("run", 40, false), NONE);
    add("run", 80, true);
    add("run", 70, true);
    History history = read_history();
    assert_string_equal(scores(history.recent, history.recent_count), "70* ");
    assert_string_equal(scores(history.best, history.best_count), "50 80* ");
    assert_int_equal(count_replays(), 3);
}

TEST(only_its_own_forgotten_replays_are_deleted_whatever_the_list_says)
{
    const char *const spared[] = {"../precious.json", "mine.json", "run-1.json", "RUN-20260102-030405-0000abcd.json",
                                  "run-20260102-030405-00000002.json"};
    const char *own = "run-20260102-030405-00000001.json";
    begin();
    const char *replays = formatted("%s/replays", folder);
    write_text(replays, own, "");
    const char *unlisted = write_text(replays, "run-20260102-030405-00000003.json", "");

    // All but the last are earlier endings of one run, and the last shares its replay with one of them.
    const char *list = formatted("{'run': 'a', 'replay': '%s'}", own);
    for (int32_t i = 0; i < COUNT_OF(spared); i++) {
        write_text(replays, spared[i], "");
        list = formatted("%s, {'run': 'a', 'replay': '%s'}", list, spared[i]);
    }
    list = formatted("%s, {'run': 'b', 'replay': '%s'}", list, spared[COUNT_OF(spared) - 1]);
    write_text(folder, "save.json", quoted(formatted("{'version': 1, 'packs': {'stage': {'runs': [%s]}}}", list)));

    add("a", 0, false);
    assert_int_equal(read_history().recent_count, 2);
    assert_int_equal(file_kind(formatted("%s/%s", replays, own), NULL), FILE_MISSING);
    assert_int_equal(file_kind(unlisted, NULL), FILE_REGULAR);
    for (int32_t i = 0; i < COUNT_OF(spared); i++) {
        assert_int_equal(file_kind(formatted("%s/%s", replays, spared[i]), NULL), FILE_REGULAR);
    }
}

TEST(a_list_of_nonsense_is_read_as_far_as_it_makes_sense)
{
    const char *const lists[] = {"7", "{'a': 1}", "[null, [], {'score': 'x', 'date': '9-9', 'replay': 3, 'step': -1}]"};
    begin();
    for (int32_t i = 0; i < COUNT_OF(lists); i++) {
        write_text(folder, "save.json",
                   quoted(formatted("{'version': 1, 'packs': {'stage': {'runs': %s}}}", lists[i])));
        assert_int_equal(read_history().best_count, 0);
        assert_int_equal(add("a", 5, false), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ten_most_recent_and_the_ten_best_are_kept_with_their_replays),
        cmocka_unit_test(practice_ranks_below_all_other_scores_and_nothing_ranks_not_at_all),
        cmocka_unit_test(a_run_with_several_endings_has_one_place_and_one_more_as_practice),
        cmocka_unit_test(only_its_own_forgotten_replays_are_deleted_whatever_the_list_says),
        cmocka_unit_test(a_list_of_nonsense_is_read_as_far_as_it_makes_sense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
