// Tests saving while each call to the file system in turn goes wrong.
#include "base/file.h"
#include "storage/faults.h"
#include "storage/history.h"
#include "storage/replays/run.h"
#include "storage/saves/saves.h"
#include "support/play.h"
#include "support/stored.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// Saves are told apart by their step.
enum { OTHER_STEP = 1, OLD_STEP, NEW_STEP };

static const char damage[] = "{\"version\": 1, \"packs\": {\"stage\": {\"save.3\": ";

static Game *game;
static const char *good_text; // has slot 1 at OLD_STEP, and slot 2 at OTHER_STEP
static const char *complaint; // the last call's first error, or ""

static bool settle(bool succeeded, Diagnostics *diagnostics)
{
    complaint = "";
    for (int32_t i = diagnostics->count - 1; i >= 0; i--) {
        if (diagnostics->items[i].severity == SEVERITY_ERROR) {
            complaint = formatted("%s", diagnostics->items[i].message);
        }
    }
    diagnostics_free(diagnostics);
    assert_int_equal(succeeded, complaint[0] == '\0');
    return succeeded;
}

static bool save(const char *folder, const char *slot, int32_t step)
{
    Diagnostics diagnostics = {0};
    game->world->state->step = step;
    return settle(saves_write(folder, slot, game, NULL, &diagnostics), &diagnostics);
}

// Returns the step of a saved game, or NONE if it cannot be loaded.
static int32_t step_in(const char *folder, const char *slot)
{
    Diagnostics diagnostics = {0};
    Game *loaded = saves_read(folder, slot, game->world->content, NULL, &diagnostics);
    int32_t step = loaded ? loaded->world->state->step : NONE;
    game_destroy(loaded);
    settle(step != NONE, &diagnostics);
    return step;
}

static int set_up(void **state)
{
    (void)state;
    game = play("{'game': {'limits': {'bullets': 10, 'objects': 10}}}");
    const char *folder = scratch_folder();
    assert_true(save(folder, "1", OLD_STEP));
    assert_true(save(folder, "2", OTHER_STEP));
    good_text = read_text(formatted("%s/save.json", folder));
    return 0;
}

static void empty(const char *folder)
{
    FileList files;
    file_list(testing_arena(), folder, &files);
    for (int32_t i = 0; i < files.count; i++) {
        assert_int_equal(remove(formatted("%s/%s", folder, files.names[i])), 0);
    }
}

static const char *prepared_folder(bool is_damaged)
{
    static const char *folder;
    folder = folder ? folder : scratch_folder();
    empty(formatted("%s/replays", folder));
    empty(folder);
    write_text(folder, "save.json", is_damaged ? damage : good_text);
    write_text(folder, "save.json.previous", is_damaged ? good_text : quoted("{'version': 1, 'packs': {}}"));
    return folder;
}

static bool has_file(const char *folder, const char *name)
{
    return file_kind(formatted("%s/%s", folder, name), NULL) != FILE_MISSING;
}

// Returns the step that slot 1 has.
static int32_t assert_nothing_lost(const char *folder, bool was_damaged)
{
    assert_int_equal(step_in(folder, "2"), OTHER_STEP);
    assert_int_equal(has_file(folder, "save.json.damaged-1"), was_damaged);
    if (was_damaged) {
        assert_string_equal(read_text(formatted("%s/save.json.damaged-1", folder)), damage);
    }
    int32_t step = step_in(folder, "1");
    assert_in_range(step, OLD_STEP, NEW_STEP);
    return step;
}

static int32_t count_calls(bool is_damaged)
{
    const char *folder = prepared_folder(is_damaged);
    faults_begin(FAULT_NONE, 0);
    save(folder, "1", NEW_STEP);
    return faults_end();
}

static void fail_each_call(Fault fault, const char *cause)
{
    for (int is_damaged = 0; is_damaged < 2; is_damaged++) {
        int32_t refusals = 0;
        for (int32_t call = count_calls(is_damaged) - 1; call >= 0; call--) {
            const char *folder = prepared_folder(is_damaged);
            faults_begin(fault, call);
            bool saved = save(folder, "1", NEW_STEP);
            faults_end();
            refusals += !saved;
            assert_contains(complaint, saved ? "" : cause);
            assert_int_equal(assert_nothing_lost(folder, is_damaged), saved ? NEW_STEP : OLD_STEP);

            // Only a dead disk leaves a temporary file in the next save's way.
            assert_true(fault != FAULT_FOR_GOOD || save(folder, "1", NEW_STEP));
        }
        assert_true(refusals >= 10);
    }
}

TEST(a_kill_at_any_call_loses_nothing)
{
    for (int is_damaged = 0; is_damaged < 2; is_damaged++) {
        for (int32_t call = count_calls(is_damaged) - 1; call >= 0; call--) {
            const char *folder = prepared_folder(is_damaged);
            pid_t child = fork();
            if (child == 0) {
                faults_begin(FAULT_KILL, call);
                _exit(save(folder, "1", NEW_STEP));
            }
            int status = 0;
            assert_int_equal(waitpid(child, &status, 0), child);
            assert_true(WIFSIGNALED(status));
            assert_true(WTERMSIG(status) == SIGKILL);
            assert_nothing_lost(folder, is_damaged);
        }
    }
}

TEST(a_failure_of_any_one_call_loses_nothing_and_is_reported_unless_the_save_is_made)
{
    fail_each_call(FAULT_ONCE, "Input/output error");
}

TEST(a_disk_that_dies_at_any_call_loses_nothing)
{
    fail_each_call(FAULT_FOR_GOOD, "Input/output error");
}

TEST(a_disk_that_fills_at_any_call_loses_nothing)
{
    fail_each_call(FAULT_FULL_DISK, "No space left");
}

TEST(a_folder_that_turns_read_only_at_any_call_loses_nothing)
{
    fail_each_call(FAULT_READ_ONLY, "Read-only");
}

TEST(short_and_interrupted_calls_are_carried_on)
{
    for (int32_t first = 0; first < 2; first++) {
        const char *folder = prepared_folder(false);
        faults_begin(FAULT_INTERRUPTED, first);
        bool saved = save(folder, "1", NEW_STEP);
        faults_end();
        assert_true(saved);
        assert_int_equal(assert_nothing_lost(folder, false), NEW_STEP);
    }
}

TEST(a_file_is_on_the_disk_before_it_takes_its_name_and_the_name_is_synced_after)
{
    count_calls(false);
    assert_contains(faults_calls(), "write fsync close rename open fsync close close ");
}

TEST(a_failure_while_loading_never_makes_a_good_file_look_damaged)
{
    const char *folder = prepared_folder(false);
    for (int32_t call = 0, calls = 1; call < calls; call++) {
        faults_begin(FAULT_ONCE, call);
        int32_t step = step_in(folder, "1");
        calls = faults_end() + 1;
        assert_true(step == OLD_STEP || strstr(complaint, "Input/output error"));
        assert_string_equal(read_text(formatted("%s/save.json", folder)), good_text);
    }
}

TEST(a_read_only_or_full_folder_still_loads_even_from_its_previous_copy)
{
    for (Fault fault = FAULT_FULL_DISK; fault <= FAULT_READ_ONLY; fault++) {
        for (int is_damaged = 0; is_damaged < 2; is_damaged++) {
            const char *folder = prepared_folder(is_damaged);
            faults_begin(fault, 0);
            int32_t step = step_in(folder, "1");
            faults_end();
            assert_int_equal(step, OLD_STEP);
            assert_string_equal(read_text(formatted("%s/save.json", folder)), is_damaged ? damage : good_text);
            assert_false(has_file(folder, "save.json.damaged-1"));
            assert_false(has_file(folder, "save.json.damaged-1.new"));
        }
    }
}

TEST(a_recovery_that_fails_leaves_no_spare_copy_of_the_damage)
{
    for (int32_t call = count_calls(true) - 1; call >= 0; call--) {
        const char *folder = prepared_folder(true);
        faults_begin(FAULT_ONCE, call);
        step_in(folder, "1");
        faults_end();
        assert_nothing_lost(folder, true);
        assert_false(has_file(folder, "save.json.damaged-2"));
    }
}

TEST(a_failure_while_a_run_is_remembered_is_reported_and_leaves_no_stray_replay)
{
    const Content *content = game->world->content;
    Run run;
    run_begin(&run, game_create(content, GAME_OPTIONS(1)), GAME_OPTIONS(1));
    for (int32_t call = 0, calls = 1; call < calls; call++) {
        const char *folder = prepared_folder(false);
        Diagnostics diagnostics = {0};
        faults_begin(FAULT_ONCE, call);
        history_add(folder, &(Ending){"run", &run.replay, run.game->world, false}, &diagnostics);
        calls = faults_end() + 1;

        History history = history_read(folder, content, testing_arena(), &diagnostics);
        bool has_replay = history.recent_count == 1 && history.recent[0].replay[0];
        settle(has_replay, &diagnostics);
        FileList replays;
        file_list(testing_arena(), formatted("%s/replays", folder), &replays);
        assert_int_equal(replays.count, has_replay);
        assert_int_equal(step_in(folder, "1"), OLD_STEP);
    }
    run_end(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_at_any_call_loses_nothing),
        cmocka_unit_test(a_failure_of_any_one_call_loses_nothing_and_is_reported_unless_the_save_is_made),
        cmocka_unit_test(a_disk_that_dies_at_any_call_loses_nothing),
        cmocka_unit_test(a_disk_that_fills_at_any_call_loses_nothing),
        cmocka_unit_test(a_folder_that_turns_read_only_at_any_call_loses_nothing),
        cmocka_unit_test(short_and_interrupted_calls_are_carried_on),
        cmocka_unit_test(a_file_is_on_the_disk_before_it_takes_its_name_and_the_name_is_synced_after),
        cmocka_unit_test(a_failure_while_loading_never_makes_a_good_file_look_damaged),
        cmocka_unit_test(a_read_only_or_full_folder_still_loads_even_from_its_previous_copy),
        cmocka_unit_test(a_recovery_that_fails_leaves_no_spare_copy_of_the_damage),
        cmocka_unit_test(a_failure_while_a_run_is_remembered_is_reported_and_leaves_no_stray_replay),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
