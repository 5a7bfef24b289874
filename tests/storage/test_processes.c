// Tests saving in processes that are killed, or that share a folder.
#include "base/file.h"
#include "storage/saves/saves.h"
#include "support/play.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// Saves are told apart by their step.
static Game *game;

static int set_up(void **state)
{
    (void)state;
    game = play("{'game': {'limits': {'bullets': 10, 'objects': 10}}}");
    return 0;
}

// Returns false after any problem, even a warning.
static bool save(const char *folder, const char *slot, int32_t step)
{
    Diagnostics diagnostics = {0};
    game->world->state->step = step;
    bool saved = saves_write(folder, slot, game, NULL, &diagnostics) && diagnostics.count == 0;
    diagnostics_flush(&diagnostics, stderr);
    return saved;
}

static int32_t step_in(const char *folder, const char *slot)
{
    Diagnostics diagnostics = {0};
    Game *loaded = saves_read(folder, slot, game->world->content, NULL, &diagnostics);
    int32_t step = loaded && diagnostics.count == 0 ? loaded->world->state->step : NONE;
    diagnostics_flush(&diagnostics, stderr);
    game_destroy(loaded);
    return step;
}

static int64_t nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

// Saves one step after another in a child, and kills it after `delay`. Returns the last step that it said was saved.
static int32_t kill_while_saving(const char *folder, int32_t step, int32_t delay)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        close(ends[0]);
        while (write(ends[1], &step, sizeof step) == sizeof step && save(folder, "1", step + 1)) {
            step++;
        }
        _exit(1);
    }
    close(ends[1]);
    assert_int_equal(read(ends[0], &step, sizeof step), sizeof step);
    nanosleep(&(struct timespec){.tv_nsec = delay}, NULL);
    assert_int_equal(kill(child, SIGKILL), 0);
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    assert_true(WTERMSIG(status) == SIGKILL);
    while (read(ends[0], &step, sizeof step) == sizeof step) {
    }
    close(ends[0]);
    return step;
}

TEST(random_kills_during_saving_lose_nothing)
{
    enum { OTHER_STEP = 7, LONGEST_DELAY = 10000000 };
    const char *folder = scratch_folder();
    assert_true(save(folder, "2", OTHER_STEP));
    int64_t start = nanoseconds();
    assert_true(save(folder, "1", 0));
    int64_t two_saves = 2 * (nanoseconds() - start);

    Random random = random_stream(1, "kills");
    for (int32_t kills = 0, step = 0; kills < SWEEP(20, 200); kills++) {
        int32_t delay = random_int(&random, 0, two_saves < LONGEST_DELAY ? (int32_t)two_saves : LONGEST_DELAY);
        int32_t promised = kill_while_saving(folder, step, delay);
        step = step_in(folder, "1");
        assert_in_range(step, promised, promised + 1);
    }
    assert_int_equal(step_in(folder, "2"), OTHER_STEP);
    assert_int_equal(file_kind(formatted("%s/save.json.damaged-1", folder), NULL), FILE_MISSING);
}

TEST(processes_that_save_at_once_keep_each_others_slots)
{
    enum { SLOTS = 8 };
    const char *folder = formatted("%s/new/folder", scratch_folder());
    pid_t children[3];
    for (int32_t i = 0; i < COUNT_OF(children); i++) {
        children[i] = fork();
        if (children[i] == 0) {
            bool saved = true;
            for (int32_t slot = i * SLOTS; slot < (i + 1) * SLOTS; slot++) {
                saved &= save(folder, formatted("%d", slot), slot);
            }
            _exit(!saved);
        }
    }
    for (int32_t i = 0; i < COUNT_OF(children); i++) {
        int status = 0;
        assert_int_equal(waitpid(children[i], &status, 0), children[i]);
        assert_int_equal(status, 0);
    }
    for (int32_t slot = 0; slot < COUNT_OF(children) * SLOTS; slot++) {
        assert_int_equal(step_in(folder, formatted("%d", slot)), slot);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_kills_during_saving_lose_nothing),
        cmocka_unit_test(processes_that_save_at_once_keep_each_others_slots),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
