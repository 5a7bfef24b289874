// Makes random sequences of a player's requests across the built-in games, and checks that no real run is ever lost.

#include "session/fixture.h"

#include "support/ledger.h"

// The sanitizers make this test four times slower, and they look for other faults than a lost run.
#ifdef __SANITIZE_ADDRESS__
enum { SEEDS = 1 };
#else
enum { SEEDS = 4 };
#endif

enum { ACTIONS = 70, STEPS_PLAYED = 4 };

static Random luck;
static const char *mod;
static Ledger ledger;

static bool one_in(int32_t count)
{
    return random_int(&luck, 1, count) == 1;
}

static void tell(const char *action)
{
    ledger_tell(&ledger, action);
}

static const char *quick_slot(void)
{
    return slots_name(SLOT_QUICK, session->game->world, session->records.period.is_trial, testing_arena());
}

// Plays a little, and pauses.
static void play_on(void)
{
    tell("play");
    World *world = session->game->world;
    ledger_tag(&ledger, world);
    run_steps(STEPS_PLAYED);
    player_add_score(world, 0, STEPS_PLAYED);
    if (one_in(3)) {
        tell("quick save");
        session_store(session, quick_slot());
    }
    session_pause(session);
    ledger_note_pause(&ledger, world);
}

// One game in four is left before anything has happened in it.
static void begin_playing(bool real)
{
    ledger.is_real = real;
    if (one_in(4)) {
        session_pause(session);
    } else {
        play_on();
    }
}

// Does nothing if `save` is NULL.
static void load(const SavedGame *save)
{
    if (save) {
        tell(formatted("load %s", save->slot));
        session_load(session, save->slot);
        ledger.is_real = !session->records.period.is_trial; // only an empty run needs this, since any other has its tag
    }
}

static void restart_program(void)
{
    ledger.has_mod = one_in(3);
    tell(ledger.has_mod ? "restart with a mod" : "restart");
    fixture_open(fixture_content(TEST_HOME, ledger.has_mod ? mod : NULL));
    if (one_in(2)) {
        tell("--wave 2");
        start_from_command_line("shooter", "2");
        begin_playing(false);
    }
}

static void start_a_game(void)
{
    static const char *const games[][2] = {{"shooter", NULL}, {"dungeon", "standard"}, {"scene", "gate"}};
    const char *const *game = games[random_int(&luck, 0, COUNT_OF(games) - 1)];
    const char *key = game_key_of(game[0], game[1] ? game[1] : "", testing_arena());
    const SavedGame *under_way = slots_under_way(&session->records.saves, session->content, key);
    if (under_way && one_in(3)) {
        load(under_way);
    } else {
        tell(key);
        start_from_menu(game[0], game[1], false);
        begin_playing(true);
    }
}

static void use_the_list(void)
{
    const SaveList *saves = &session->records.saves;
    const SavedGame *save = saves->count > 0 ? &saves->items[random_int(&luck, 0, saves->count - 1)] : NULL;
    if (save && one_in(4)) {
        tell(formatted("delete %s", save->slot));
        ledger_release(&ledger, save->summary.score);
        records_delete(&session->records, save);
    } else {
        load(save);
    }
}

static void act_while_idle(void)
{
    int32_t action = random_int(&luck, 0, 9);
    if (action < 5) {
        start_a_game();
    } else if (action < 7) {
        tell("practice");
        start_from_menu("shooter", "1", true);
        begin_playing(false);
    } else if (action == 7) {
        load(slots_latest(&session->records.saves, session->content));
    } else if (action == 8) {
        use_the_list();
    } else {
        restart_program();
    }
}

// Starting again after a trial gives a real run only if none is under way.
static void start_again(void)
{
    tell("start again");
    session_make_safe(session);
    const char *key = game_key(session->game->world, testing_arena());
    bool real = !session->records.period.is_trial || !slots_under_way(&records_now()->saves, session->content, key);
    session_start_again(session);
    begin_playing(real && !is_practice());
}

static void leave(void)
{
    tell("leave");
    assert_true(session_make_safe(session));
    session_end(session);
}

static bool has_one_life(void)
{
    return game_mode(session->game->world)->has_one_life;
}

static void retry(void)
{
    tell("retry");
    session_retry(session);
    begin_playing(false);
}

static GameStatus ending;

// Plays a step in which the game ends as `ending` says.
static bool end_game(void *context, Game *game, const InputState *input)
{
    (void)context;
    game_step(game, input);
    world_finish(game->world, ending);
    return true;
}

static void end_and_go_on(void)
{
    bool wins = one_in(3);
    if (wins || has_one_life()) {
        ledger_release(&ledger, score_now());
    }
    tell(wins ? "win" : "loss");
    ending = wins ? STATUS_WON : STATUS_LOST;
    session->options.listener.profile_step = end_game;
    run_steps(1);
    session->options.listener.profile_step = NULL;
    assert_int_equal(session->state, SESSION_ENDED);
    if (!wins && has_one_life() && one_in(2)) {
        retry();
    } else {
        (one_in(2) ? start_again : leave)();
    }
}

static void act_while_paused(void)
{
    assert_int_equal(session->state, SESSION_PAUSED);
    int32_t action = random_int(&luck, 0, 12);
    if (action < 2) {
        play_on();
    } else if (action < 7) {
        leave();
    } else if (action == 7) {
        tell("store");
        session_store(session, one_in(2) ? "1" : "2");
    } else if (action == 8) {
        use_the_list();
    } else if (action == 9) {
        start_again();
    } else if (action == 10) {
        load(slots_find(&session->records.saves, quick_slot()));
    } else if (action == 11) {
        end_and_go_on();
    } else {
        (has_one_life() ? retry : restart_program)();
    }
}

TEST(no_sequence_of_requests_loses_a_real_run)
{
    mod = sample_mod("{'hero': {'speed': 9}}");
    int32_t seeds = SWEEP(1, SEEDS);
    int32_t checks = 0;
    int32_t replaced_checks = 0;
    for (uint64_t seed = 1; seed <= (uint64_t)seeds; seed++) {
        fixture_teardown(NULL);
        luck = random_stream(seed, "menus");
        ledger = (Ledger){.story = formatted(" seed %d", (int)seed)};
        restart_program();
        ledger_check(&ledger, records_now());
        for (int32_t i = 0; i < SWEEP(20, ACTIONS) && ledger.run_count <= SAVES_RUNS_KEPT; i++) {
            (session->state == SESSION_IDLE ? act_while_idle : act_while_paused)();
            ledger_check(&ledger, records_now());
        }
        checks += ledger.checks;
        replaced_checks += ledger.replaced_checks;
    }
    print_message("%d checks, of which %d found the run only among the replaced saves\n", checks, replaced_checks);
    assert_true(checks > SWEEP(10, 100) * seeds);
    assert_true(replaced_checks > SWEEP(0, 25) * seeds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SESSION_TEST(no_sequence_of_requests_loses_a_real_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
