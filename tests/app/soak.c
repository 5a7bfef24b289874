// Has the autopilot play the built-in game in one process for a long time, through saves, rewinds and reloads, and
// fails if memory grows. tools/soak runs it under the sanitizers.
#include "app/loading.h"
#include "app/rig.h"
#include "base/file.h"
#include "storage/replays/input_text.h"
#include "support/modes.h"

#include <stdlib.h>
#include <time.h>

// Returns the sanitizers' own count of the bytes that are allocated and not yet freed.
size_t heap_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes");

enum { WARM_ROUNDS = 2, MOST_GROWTH = 256 << 10 };

static double minutes;
static const char *mod;
static Random luck;
static struct {
    int32_t steps, saves, loads, rewinds, reloads, breaks;
} done;

// Most steps are not drawn, as drawing is slow under the sanitizers.
static void play(int32_t steps)
{
    for (; steps > 0 && screens_top(app)->type == &play_screen; steps -= 4) {
        int32_t before = rig_world()->state->step;
        skip_steps(3);
        run_frames(1);
        done.steps += rig_world()->state->step - before;
    }
}

static void edit(bool breaks)
{
    char text[256];
    int length = snprintf(text, sizeof text, "{\"hero\": {\"speed\": %d.%04d}, \"game\": {\"title\": \"%d\"}%s",
                          random_int(&luck, 5, 7), done.reloads, done.reloads, breaks ? "" : "}");
    const Content *before = app->content;
    assert_true(file_replace(mod, text, (size_t)length));
    RIG_AWAIT(breaks ? app->problems.errors > 0 : app->content != before);
    done.reloads += !breaks;
    done.breaks += breaks;
}

static void store_and_load(void)
{
    tap_key(SDL_SCANCODE_F5);
    done.saves++;
    play(100);
    session_load(&app->session,
                 slots_name(SLOT_QUICK, rig_world(), app->session.records.period.is_trial, app->ui.frame));
    assert_screen("pause");
    tap_key(SDL_SCANCODE_ESCAPE);
    done.loads++;
}

static void rewind_a_little(void)
{
    int32_t before = rig_world()->state->step;
    push_key(SDL_SCANCODE_BACKSPACE, true);
    run_frames(random_int(&luck, 5, 40));
    done.rewinds += rig_world()->state->step < before;
    push_key(SDL_SCANCODE_BACKSPACE, false);
}

static void break_and_mend(void)
{
    edit(true);
    play(40);
    edit(false);
}

static void inspect(void)
{
    tap_key(SDL_SCANCODE_F3);
    play(40);
    tap_key(SDL_SCANCODE_F3);
}

// Records the autopilot's way through a game of scenes, and returns the path of a file for --input.
static const char *write_playthrough(const char *scene)
{
    Segment way = {.steps = INT32_MAX};
    assert_null(
        input_text_read(&way, testing_arena(), read_text(formatted(TEST_HOME "/tests/examples/%s.txt", scene))));
    const char *path = formatted("%s/input.json", scratch_folder());
    FILE *file = fopen(path, "w");
    fputs("[", file);
    for (int32_t i = 0; i < way.input_count; i++) {
        InputState input = way.inputs[i].input;
        const double full = INPUT_AXIS_FULL;
        fprintf(file, "{\"step\": %d, \"moveX\": %g, \"moveY\": %g, \"aimX\": %g, \"aimY\": %g, \"fire\": false},\n",
                way.inputs[i].from, input.move_x / full, input.move_y / full, input.aim_x / full, input.aim_y / full);
        fprintf(file, "{\"step\": %d, \"fire\": %s, \"jump\": %s},\n", way.inputs[i].from,
                input.pressed & action_bit(ACTION_FIRE) ? "true" : "false",
                input.held & action_bit(ACTION_JUMP) ? "true" : "false");
        if (input.answer != 0) {
            fprintf(file, "{\"step\": %d, \"answer\": %s},\n", way.inputs[i].from,
                    input.answer == INPUT_ANSWER_SKIP ? "\"skip\"" : formatted("%d", input.answer));
        }
    }
    fputs("]", file);
    assert_int_equal(fclose(file), 0);
    return path;
}

// A scene is played from recorded input, because the autopilot would search again after each load, rewind and
// reload.
static void start(int32_t mode)
{
    static const char *const scenes[] = {"deck", "gate"};
    static const char *playthroughs[COUNT_OF(scenes)];
    const TableType *places = mode_get(app->content, mode)->places;
    int32_t place =
        random_int(&luck, 0, (mode == MODE_SCENE ? COUNT_OF(scenes) : content_count(app->content, places)) - 1);
    StandIn stand_in = {.autopilot = mode == MODE_SCENE ? NONE : SKILL_BEST};
    if (mode == MODE_SCENE) {
        stand_in.input_file = playthroughs[place] =
            playthroughs[place] ? playthroughs[place] : write_playthrough(scenes[place]);
        place = content_find(app->content, places, scenes[place]);
    }
    session_end(&app->session);
    assert_true(session_use_stand_in(&app->session, stand_in, &app->warnings));
    session_start_at(&app->session, mode, place, false);
}

static void visit(int32_t mode)
{
    static void (*const upsets[])(void) = {store_and_load, rewind_a_little, break_and_mend, inspect};
    start(mode);
    for (int32_t i = 0; i < COUNT_OF(upsets); i++) {
        play(random_int(&luck, 100, 600));
        if (!game_is_over(app->session.game)) {
            upsets[i]();
        }
    }
    play(200);
}

// Pictures are decoded as they are first seen, and stay. They are dropped here, so that rounds can be compared.
static size_t play_round(void)
{
    for (int32_t mode = 0; mode < MODE_COUNT; mode++) {
        visit(mode);
    }
    loading_leave_game(app);
    edit(false);
    sprite_renderer_close(&app->sprites);
    sprite_renderer_open(&app->sprites, app->content, app->ui.canvas, &app->warnings);
    arena_free(&app->frame_arena);
    return heap_bytes();
}

TEST(memory_stays_level)
{
    const char *folder = sample_mod("{}");
    mod = formatted("%s/content/mod.json", folder);
    luck = random_stream(1, "soak");
    rig_open(ARGUMENTS("--mod", folder, "--autopilot", "--size", "640x360"));
    size_t warm = 0;
    size_t most = 0;
    time_t began = time(NULL);
    for (int32_t round = 1; round <= WARM_ROUNDS + 1 || difftime(time(NULL), began) < minutes * 60; round++) {
        size_t bytes = play_round();
        warm = round <= WARM_ROUNDS && bytes > warm ? bytes : warm;
        most = bytes > most ? bytes : most;
        printf("%5.1f min: %zu bytes of heap after %d steps, %d saves, %d loads, %d rewinds, %d reloads and %d broken "
               "edits\n",
               difftime(time(NULL), began) / 60, bytes, done.steps, done.saves, done.loads, done.rewinds, done.reloads,
               done.breaks);
        fflush(stdout);
    }
    assert_true(done.loads > 0);
    assert_true(done.rewinds > 0);
    assert_true(done.breaks > 0);
    assert_in_range(most, warm, warm + MOST_GROWTH);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {RIG_TEST(memory_stays_level)};
    minutes = argc > 1 ? strtod(argv[1], NULL) : 0;
    rig_isolate();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // it would turn Ctrl-C into an event
    return cmocka_run_group_tests(tests, NULL, NULL);
}
