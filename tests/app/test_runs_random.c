// Plays random sequences of menu actions across the built-in games, and checks that no real run is ever lost.
//
// The test knows a run by its score alone: each is given a multiple of TAG, and gains a point for each step.
#include "app/rig.h"
#include "modes/dungeon/presets.h"
#include "modes/scene/scenes.h"
#include "support/play.h"

#include <string.h>

// The sanitizers make it four times slower, and look for other faults than a lost run.
#ifdef __SANITIZE_ADDRESS__
enum { SEEDS = 1 };
#else
enum { SEEDS = 4 };
#endif

enum { ACTIONS = 70, TAG = 1000000, TRIAL = 500, MODDED = 600, STEPS_PLAYED = 4 };

static Random luck;
static const char *story; // the actions so far, for a failure's message
static const char *mod;
static bool has_mod;
static bool is_real; // the game that was last started

// For each real run: the score at which the player last left it, or 0 if it has ended or a save of it has been deleted.
static int64_t left_at[TRIAL];
static int32_t run_count;
static int32_t checks, replaced_checks;

static bool one_in(int32_t count)
{
    return random_int(&luck, 1, count) == 1;
}

static bool is_on(const char *name)
{
    return strcmp(screens_top(app)->type->name, name) == 0;
}

static void choose(const char *key)
{
    story = formatted("%s, %s", story, key);
    app_clear_notice(app);
    choose_item(DEVICE_MOUSE, formatted("%s", key));
}

// Rows of one label can't be told apart by it, so this moves the focus.
static void choose_row(int32_t row)
{
    story = formatted("%s, row %d", story, row);
    screens_top(app)->menu.focus = row;
    tap_key(SDL_SCANCODE_RETURN);
}

// Plays on from the game or its pause menu, and pauses.
static void play_on(void)
{
    if (is_on("pause")) {
        choose("pause.resume");
    }
    Player *state = player_get(app->session.game->world, 0);
    if (has_mod) {
        state->score = (int64_t)TAG * MODDED;
    } else if (state->score < TAG) {
        state->score += (int64_t)TAG * (is_real ? ++run_count : TRIAL);
    }
    skip_steps(STEPS_PLAYED);
    state->score += STEPS_PLAYED;
    if (one_in(3)) {
        story = formatted("%s, F5", story);
        tap_key(SDL_SCANCODE_F5);
    }
    tap_key(SDL_SCANCODE_ESCAPE);
    if (state->score / TAG < TRIAL) {
        left_at[state->score / TAG] = state->score;
    }
}

// One game in four is left before anything has happened in it.
static void begin_playing(bool real)
{
    is_real = real;
    if (one_in(4)) {
        tap_key(SDL_SCANCODE_ESCAPE);
    } else {
        play_on();
    }
}

// Only an empty run needs this, since any other has its tag already.
static void note_load(void)
{
    is_real = !app->session.records.sitting.is_trial;
}

static void restart(void)
{
    has_mod = one_in(3);
    bool starts = one_in(2);
    story = formatted("%s, restart%s%s", story, has_mod ? " with a mod" : "", starts ? " at wave 2" : "");
    rig_open(
        ARGUMENTS("--size", "640x480", has_mod ? formatted("--mod=%s", mod) : "--no-mods", starts ? "--wave=2" : NULL));
    rig_skip_pixels();
    if (starts) {
        begin_playing(false);
    }
}

static void start_a_game(void)
{
    choose("title.play");
    int32_t game = random_int(&luck, 0, 2);
    choose_row(game);
    if (is_on("presets")) {
        choose_row(0);
    }
    if (is_on("underWay") && one_in(3)) {
        choose("title.continue");
        note_load();
        return;
    }
    if (is_on("underWay")) {
        choose("underWay.anew");
    }
    begin_playing(true);
}

static void use_the_list(void)
{
    choose(is_on("title") ? "title.load" : "pause.load");
    int32_t rows = SDL_min(app->session.records.saves.count, 10);
    if (rows == 0) {
        choose("menu.back");
    } else if (one_in(4)) {
        choose("delete.title");
        int32_t row = random_int(&luck, 0, rows - 1);
        const char *score = screens_menu(app).items[row].cells[3];
        int64_t run = strtoll(score + strspn(score, "* "), NULL, 10) / TAG;
        left_at[run < TRIAL ? run : 0] = 0;
        choose_row(row);
        choose("ask.deleteYes");
        choose("menu.back");
        choose("menu.back");
    } else {
        choose_row(random_int(&luck, 0, rows - 1));
        if (is_on("question")) {
            choose("ask.loadYes");
        }
        note_load();
    }
}

static void act_at_title(void)
{
    int32_t action = random_int(&luck, 0, 9);
    if (action < 5) {
        start_a_game();
    } else if (action < 7) {
        choose("practice.title");
        choose("1");
        begin_playing(false);
    } else if (action == 7 && has_item("title.continue")) {
        choose("title.continue");
        note_load();
    } else if (action == 8) {
        use_the_list();
    } else {
        restart();
    }
}

// Starting again after a trial gives a real run only if none is under way, which the offer under New game shows.
static bool would_restart_be_real(void)
{
    session_make_safe(&app->session);
    records_refresh(&app->session.records);
    return !app->session.records.sitting.is_trial ||
           !slots_under_way(&app->session.records.saves, app->content, game_key(rig_world(), app->ui.frame));
}

static void end_and_go_on(void)
{
    choose("pause.resume");
    bool wins = one_in(3);
    int64_t run = players_score(rig_world()) / TAG;
    if (run < TRIAL && (wins || game_mode(rig_world())->has_one_life)) {
        left_at[run] = 0;
    }
    story = formatted("%s, %s", story, wins ? "win" : "loss");
    world_finish(app->session.game->world, wins ? STATUS_WON : STATUS_LOST);
    app->session.records.is_remembered = false; // as after a step that ends the game
    skip_steps(300);
    if (has_item("dungeonEnd.retry") && one_in(2)) {
        choose("dungeonEnd.retry");
        begin_playing(false);
    } else if (one_in(2)) {
        bool real = would_restart_be_real();
        story = formatted("%s, R", story);
        tap_key(SDL_SCANCODE_R);
        begin_playing(real && !rig_world()->state->practice);
    } else {
        choose("pause.leave");
    }
}

static void act_in_pause(void)
{
    int32_t action = random_int(&luck, 0, 12);
    if (action < 2) {
        play_on();
    } else if (action < 7) {
        choose("pause.leave");
    } else if (action == 7) {
        choose("pause.store");
        choose(one_in(2) ? "1" : "2");
        if (is_on("question")) {
            choose("ask.overwriteYes");
        }
    } else if (action == 8) {
        use_the_list();
    } else if (action == 9) {
        bool real = would_restart_be_real();
        choose("pause.reset");
        choose("ask.resetYes");
        begin_playing(real && !rig_world()->state->practice);
    } else if (action == 10) {
        story = formatted("%s, F9", story);
        tap_key(SDL_SCANCODE_F9);
        if (is_on("question")) {
            choose("ask.loadYes");
            note_load();
        }
    } else if (action == 11) {
        end_and_go_on();
    } else if (has_item("dungeonEnd.retry")) {
        choose("dungeonEnd.retry");
        choose("ask.retrySeedYes");
        begin_playing(false);
    } else {
        restart();
    }
}

static void check(void)
{
    records_refresh(&app->session.records);
    const SaveList *saves = &app->session.records.saves;
    bool has_real_to_continue = false;
    for (int32_t run = 1; run <= run_count; run++) {
        const SavedGame *found = NULL;
        for (const SavedGame *save = saves->items; save && save < saves->items + saves->count; save++) {
            bool is_own = save->summary.score / TAG == run;
            has_real_to_continue |= is_own && save->kind != SLOT_REPLACED && left_at[run] > 0 && !save->has_ended;
            found = is_own && save->summary.score >= left_at[run] ? save : found;
        }
        if (left_at[run] > 0 && !found) {
            fail_msg("run %d is lost after%s", run, story);
        }
        checks += left_at[run] > 0;
        replaced_checks += found && found->kind == SLOT_REPLACED;
    }
    for (int32_t i = 0; i < app->session.records.history.best_count; i++) {
        const Summary *best = &app->session.records.history.best[i].summary;
        if (best->score / TAG == MODDED && best->mod_set == 0 && !best->practice) {
            fail_msg("a modded score is among the honest ones after%s", story);
        }
    }
    const SavedGame *latest = slots_latest(saves, app->content);
    if (has_real_to_continue && !has_mod && (!latest || latest->summary.score / TAG >= TRIAL)) {
        fail_msg("Continue does not offer a real run after%s", story);
    }
}

TEST(no_sequence_of_menu_actions_loses_a_real_run)
{
    mod = sample_mod("{'hero': {'speed': 9}}");
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        rig_teardown(NULL);
        luck = random_stream(seed, "menus");
        story = formatted(" seed %d", (int)seed);
        memset(left_at, 0, sizeof left_at);
        run_count = 0;
        restart();
        for (int32_t i = 0; i < ACTIONS && run_count <= SAVES_RUNS_KEPT; i++) {
            (is_on("title") ? act_at_title : act_in_pause)();
            check();
        }
    }
    print_message("%d checks, of which %d found the run only among the replaced saves\n", checks, replaced_checks);
    assert_true(checks > 100 * SEEDS);
    assert_true(replaced_checks > 25 * SEEDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(no_sequence_of_menu_actions_loses_a_real_run)};
    rig_isolate();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
