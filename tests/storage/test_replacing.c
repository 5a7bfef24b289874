// Tests what becomes of a save when its slot is written again.
#include "storage/saves/saves.h"
#include "support/play.h"
#include "support/stored.h"

static const char *folder;
static Game *game;

static void begin(void)
{
    folder = scratch_folder();
    game = play("{}");
}

static PlayPeriod period_of(const char *run, int32_t number, bool is_trial)
{
    PlayPeriod period = {.start = NONE, .is_trial = is_trial};
    snprintf(period.run, sizeof period.run, "%s", run);
    snprintf(period.id, sizeof period.id, "%s-%d", run, number);
    return period;
}

// Each save is told from the others by its score, and one with none is of an empty run.
static SaveResult save(const char *slot, PlayPeriod period, int32_t score)
{
    Diagnostics diagnostics = {0};
    player_get(game->world, 0)->score = game->world->state->step = score;
    SaveResult result = saves_write(folder, slot, game, &period, &diagnostics);
    assert_int_equal(diagnostics.count, 0);
    return result;
}

static SaveList list(void)
{
    Diagnostics diagnostics = {0};
    SaveList saves = saves_list(folder, game->world->content, testing_arena(), &diagnostics);
    assert_int_equal(diagnostics.count, 0);
    return saves;
}

// A replaced save's score is in brackets.
static const char *scores(void)
{
    SaveList saves = list();
    const char *text = "";
    for (int32_t i = 0; i < saves.count; i++) {
        text = formatted(saves.items[i].kind == SLOT_REPLACED ? "%s(%d) " : "%s%d ", text,
                         (int)saves.items[i].summary.score);
    }
    return text;
}

static PlayPeriod resume(const char *slot, int32_t number)
{
    PlayPeriod period;
    Diagnostics diagnostics = {0};
    assert_non_null(play_keep(saves_read(folder, slot, game->world->content, &period, &diagnostics)));
    snprintf(period.id, sizeof period.id, "resumed-%d", number);
    return period;
}

TEST(an_autosave_replaces_the_one_that_it_grew_from_and_keeps_any_other)
{
    begin();
    save("auto-shooter", period_of("a", 1, false), 1);
    save("auto-shooter", period_of("a", 1, false), 2);
    assert_int_equal(save("auto-shooter", resume("auto-shooter", 2), 3), SAVE_DONE);
    assert_string_equal(scores(), "3 ");
    assert_int_equal(save("auto-shooter", period_of("b", 1, false), 10), SAVE_MOVED_ANOTHER_RUN);
    assert_string_equal(scores(), "(3) 10 ");
    save("auto-shooter", resume("replaced-1", 3), 4);
    assert_string_equal(scores(), "(10) 4 ");
}

TEST(the_last_autosave_from_before_a_rewind_is_kept)
{
    begin();
    save("auto-shooter", period_of("a", 1, false), 1);
    game_mark_practice(game);
    save("auto-shooter", period_of("a", 1, false), 2);
    save("auto-shooter", period_of("a", 1, false), 3);
    assert_string_equal(scores(), "(1) 3 ");
}

TEST(two_copies_that_take_turns_keep_both_games_and_push_out_nothing)
{
    begin();
    save("auto-shooter", period_of("old", 1, false), 5);
    save("auto-shooter", period_of("a", 1, false), 9);
    PlayPeriod one = resume("auto-shooter", 1);
    PlayPeriod other = resume("auto-shooter", 2);
    for (int32_t turn = 0; turn < 15; turn++) {
        save("auto-shooter", one, 100 + turn);
        save("auto-shooter", other, 200 + turn);
    }
    assert_string_equal(scores(), "(5) (114) 214 ");
}

TEST(the_last_ten_replaced_saves_stay_and_no_number_of_them_pushes_out_a_real_run)
{
    begin();
    save("auto-shooter", period_of("first", 1, false), 7);
    save("auto-shooter", period_of("second", 1, false), 8);
    for (int32_t i = 1; i <= 30; i++) {
        save("quick-shooter", period_of("second", 1, false), 100 + i);
        game_mark_practice(game);
        save("auto-practice-shooter", period_of(formatted("trial%d", i), 1, true), 200 + i);
    }
    assert_string_equal(scores(), "(7) 8 (125) (225) (126) (226) (127) (227) (128) (228) (129) 130 (229) 230 ");
}

TEST(an_empty_run_pushes_out_nothing)
{
    begin();
    for (int32_t i = 1; i <= SAVES_RUNS_KEPT + 5; i++) {
        save("auto-shooter", period_of(formatted("run%d", i), 1, false), i);
    }
    const char *before = scores();
    assert_int_equal(list().count, SAVES_RUNS_KEPT + 1);
    for (int32_t i = 0; i < 30; i++) {
        save("auto-shooter", period_of(formatted("empty%d", i), 1, false), 0);
    }
    assert_string_equal(scores(), before);
    for (int32_t i = 0; i < 30; i++) {
        save("1", period_of(formatted("empty%d", i), 1, false), 0);
    }
    assert_contains(scores(), before);
}

TEST(a_save_is_deleted_only_if_it_is_still_the_one_that_was_listed)
{
    begin();
    save("1", period_of("a", 1, false), 1);
    SavedGame stale = list().items[0];
    save("1", period_of("b", 1, false), 2);
    Diagnostics diagnostics = {0};
    assert_false(saves_remove(folder, &stale, game->world->content, &diagnostics));
    assert_true(saves_remove(folder, &list().items[1], game->world->content, &diagnostics));
    assert_string_equal(scores(), "(1) ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_autosave_replaces_the_one_that_it_grew_from_and_keeps_any_other),
        cmocka_unit_test(the_last_autosave_from_before_a_rewind_is_kept),
        cmocka_unit_test(two_copies_that_take_turns_keep_both_games_and_push_out_nothing),
        cmocka_unit_test(the_last_ten_replaced_saves_stay_and_no_number_of_them_pushes_out_a_real_run),
        cmocka_unit_test(an_empty_run_pushes_out_nothing),
        cmocka_unit_test(a_save_is_deleted_only_if_it_is_still_the_one_that_was_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
