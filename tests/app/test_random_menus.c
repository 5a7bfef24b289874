// Clicks through the menus of the built-in games at random, and checks that no real run is ever lost.
//
// tests/session/test_random_runs.c tries more sequences, but it calls the Session itself, and so cannot see a menu that
// asks for the wrong thing.
#include "app/rig.h"
#include "support/ledger.h"
#include "world/player.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_PLAYED = 4 };

static Random luck;
static const char *mod;
static Ledger ledger;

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
    ledger_tell(&ledger, key);
    app_clear_notice(app);
    choose_item(DEVICE_MOUSE, formatted("%s", key));
}

// Chooses a row by moving the focus to it, because several rows may have the same label.
static void choose_row(int32_t row)
{
    ledger_tell(&ledger, formatted("row %d", row));
    screens_top(app)->menu.focus = row;
    tap_key(SDL_SCANCODE_RETURN);
}

// Plays on from the game or its pause menu, and pauses.
static void play_on(void)
{
    if (is_on("pause")) {
        choose("pause.resume");
    }
    World *world = rig_game()->world;
    ledger_tag(&ledger, world);
    skip_steps(STEPS_PLAYED);
    player_add_score(world, 0, STEPS_PLAYED);
    if (one_in(3)) {
        ledger_tell(&ledger, "F5");
        tap_key(SDL_SCANCODE_F5);
    }
    tap_key(SDL_SCANCODE_ESCAPE);
    ledger_note_pause(&ledger, world);
}

// One game in four is left before anything has happened in it.
static void begin_playing(bool real)
{
    ledger.is_real = real;
    if (one_in(4)) {
        tap_key(SDL_SCANCODE_ESCAPE);
    } else {
        play_on();
    }
}

// Only an empty run needs this, since any other has its tag already.
static void note_load(void)
{
    ledger.is_real = !rig_records()->period.is_trial;
}

static void restart(void)
{
    ledger.has_mod = one_in(3);
    bool starts = one_in(2);
    ledger_tell(&ledger, formatted("restart%s%s", ledger.has_mod ? " with a mod" : "", starts ? " at wave 2" : ""));
    rig_open(ARGUMENTS("--size", "640x480", ledger.has_mod ? formatted("--mod=%s", mod) : "--no-mods",
                       starts ? "--wave=2" : NULL));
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
    int32_t rows = SDL_min(rig_records()->saves.count, 10);
    if (rows == 0) {
        choose("menu.back");
    } else if (one_in(4)) {
        choose("delete.title");
        int32_t row = random_int(&luck, 0, rows - 1);
        const char *score = screens_menu(app).items[row].cells[3];
        ledger_release(&ledger, strtoll(score + strspn(score, "* "), NULL, 10));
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
    session_make_safe(rig_session());
    records_refresh(rig_records());
    return !rig_records()->period.is_trial ||
           !slots_under_way(&rig_records()->saves, rig_content(), game_key(rig_world(), testing_arena()));
}

static void end_and_go_on(void)
{
    choose("pause.resume");
    bool wins = one_in(3);
    if (wins || game_mode(rig_world())->has_one_life) {
        ledger_release(&ledger, players_score(rig_world()));
    }
    ledger_tell(&ledger, wins ? "win" : "loss");
    world_finish(rig_game()->world, wins ? STATUS_WON : STATUS_LOST);
    rig_records()->is_remembered = false; // as after a step that ends the game
    skip_steps(300);
    if (has_item("dungeonEnd.retry") && one_in(2)) {
        choose("dungeonEnd.retry");
        begin_playing(false);
    } else if (one_in(2)) {
        bool real = would_restart_be_real();
        ledger_tell(&ledger, "R");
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
        ledger_tell(&ledger, "F9");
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

TEST(no_sequence_of_menu_actions_loses_a_real_run)
{
    skip_unless_long();
    mod = sample_mod("{'hero': {'speed': 9}}");
    for (uint64_t seed = 1; seed <= SWEEP(1, 2); seed++) {
        rig_teardown(NULL);
        luck = random_stream(seed, "menus");
        ledger = (Ledger){.story = formatted(" seed %d", (int)seed)};
        restart();
        for (int32_t i = 0; i < SWEEP(20, 70) && ledger.run_count <= SAVES_RUNS_KEPT; i++) {
            (is_on("title") ? act_at_title : act_in_pause)();
            records_refresh(rig_records());
            ledger_check(&ledger, rig_records());
        }
        assert_true(ledger.checks > SWEEP(5, 50));
        assert_true(ledger.replaced_checks >= SWEEP(0, 10));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(no_sequence_of_menu_actions_loses_a_real_run)};
    rig_isolate();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
