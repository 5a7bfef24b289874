// Tests that a mod that was on during a crash or a hang is offered to be switched off, and that no other is.
#include "app/app.h"
#include "app/tripwire.h"
#include "app/window.h"
#include "base/file.h"
#include "storage/store.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static int32_t loads;

static void count_load(void)
{
    loads++;
}

static const char *in_pack_folder(const char *name)
{
    return file_join(testing_arena(), store_pack_folder(&(Store){rig_save_folder(), "sample"}, testing_arena()), name);
}

static bool has_record(int32_t number)
{
    return file_kind(in_pack_folder(formatted("running/%d.json", number)), NULL) != FILE_MISSING;
}

static void open_game(void)
{
    loads = 0;
    tripwire_on_load = count_load;
    tripwire_on_step = NULL;
    TRIPWIRE_OPEN("--seed", "1");
}

// Leaves the game closed, with the mod "Moths" on.
static void set_up_mod(const char *json)
{
    install_mod("Moths", json);
    open_game();
    switch_mod_from_title("Moths");
    rig_close();
}

static void assert_offered(const char *name)
{
    open_game();
    assert_screen("crash");
    assert_contains(screens_menu(app).text, name);
    run_frames(2);
    assert_int_equal(loads, 0);
    assert_int_equal(rig_content()->mod_count, 0);
}

static void assert_starts_with_mods(int32_t count)
{
    open_game();
    assert_screen("title");
    assert_int_equal(rig_content()->mod_count, count);
}

// Runs a function in a copy of this process, and returns its exit status, or 128 plus the signal that ended it.
// Only the copy keeps the tripwire's hooks.
static int run_in_child(void (*function)(void))
{
    rig_close();
    fflush(NULL);
    pid_t id = fork();
    assert_int_not_equal(id, -1);
    if (id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        function();
        _exit(0);
    }
    tripwire_on_load = tripwire_on_step = NULL;
    int status = 0;
    for (Deadline deadline = deadline_start(); waitpid(id, &status, WNOHANG) != id;) {
        deadline_wait(deadline, "the game to end");
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void run_program(void)
{
    char *arguments[] = {formatted("starcrypt"), formatted("--pack=%s", sample_pack()),
                         formatted("--save-dir=%s", rig_save_folder()), formatted("--wave=1"), NULL};
    setenv("SDL_VIDEODRIVER", "dummy", true);
    _exit(app_main(COUNT_OF(arguments) - 1, arguments, tripwire_schema()));
}

static void die(void)
{
    raise(SIGKILL);
}

static void crash_in_a_step(void)
{
    tripwire_on_load = NULL;
    tripwire_on_step = die;
    assert_int_equal(run_in_child(run_program), 128 + SIGKILL);
}

TEST(each_device_switches_the_mod_off_or_keeps_it)
{
    set_up_mod(TRIPWIRE_MOD);
    for (Device device = 0; device <= DEVICE_PAD; device++) {
        crash_in_a_step();
        assert_offered("Moths");
        choose_item(device, "crash.keepOne");
        assert_screen("title");
        assert_int_equal(rig_content()->mod_count, 1);

        crash_in_a_step();
        assert_offered("Moths");
        choose_item(device, "crash.switchOffOne");
        assert_screen("title");
        assert_int_equal(loads, 0);
        assert_starts_with_mods(0);
        switch_mod_from_title("Moths");
    }
    assert_starts_with_mods(1);
}

TEST(switching_off_is_the_default_and_loses_no_save)
{
    set_up_mod(TRIPWIRE_MOD);
    TRIPWIRE_OPEN("--wave", "1");
    skip_steps(30);
    tap_key(SDL_SCANCODE_F5);
    open_game();
    int32_t saves = rig_records()->saves.count;
    assert_int_not_equal(saves, 0);
    tripwire_on_load = die;
    assert_int_equal(run_in_child(run_program), 128 + SIGKILL);
    assert_offered("Moths");
    tap_key(SDL_SCANCODE_RETURN);
    assert_starts_with_mods(0);
    assert_int_equal(rig_records()->saves.count, saves);
    switch_mod_from_title("Moths");
    choose_item(DEVICE_KEYS, "title.continue");
    assert_screen("pause");
}

TEST(the_question_stays_until_it_is_answered)
{
    set_up_mod(TRIPWIRE_MOD);
    crash_in_a_step();
    assert_offered("Moths");
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_screen("crash");
    TRIPWIRE_OPEN("--no-mods");
    assert_screen("title");
    assert_offered("Moths");
    choose_item(DEVICE_KEYS, "crash.keepOne");
    assert_starts_with_mods(1);
}

TEST(the_command_line_may_name_what_only_the_mod_has)
{
    set_up_mod("{'hero': {'components': {'tripwire': {}}}, 'waves': {'moths': {'extends': '1', 'after': '1'}}}");
    crash_in_a_step();
    TRIPWIRE_OPEN("--wave", "moths");
    choose_item(DEVICE_KEYS, "crash.keepOne");
    assert_screen("play");
    crash_in_a_step();
    TRIPWIRE_OPEN("--wave", "moths");
    choose_item(DEVICE_KEYS, "crash.switchOffOne");
    assert_screen("title");
}

TEST(several_mods_are_named_in_the_players_language)
{
    install_mod("Wasps", "{}");
    install_mod("Bees", "{}");
    set_up_mod(TRIPWIRE_MOD);
    open_game();
    switch_mod_from_title("Wasps");
    crash_in_a_step();
    TRIPWIRE_OPEN("--language", "ru");
    assert_contains(screens_menu(app).text, "один из этих модов:\n\nMoths\nWasps");
    choose_item(DEVICE_KEYS, "crash.switchOffMany");
    assert_starts_with_mods(0);
    assert_int_equal(installed_mod_count(), 3);
}

TEST(a_crash_while_loading_counts)
{
    set_up_mod(TRIPWIRE_MOD);
    tripwire_on_load = die;
    assert_int_equal(run_in_child(run_program), 128 + SIGKILL);
    assert_offered("Moths");
}

static void switch_on_and_die(void)
{
    open_game();
    tripwire_on_load = die;
    switch_mod_from_title("Moths");
}

TEST(a_crash_while_switching_on_counts)
{
    install_mod("Moths", TRIPWIRE_MOD);
    sample_pack();
    assert_int_equal(run_in_child(switch_on_and_die), 128 + SIGKILL);
    assert_offered("Moths");
}

static int stop_signal;

static void send_signal(void)
{
    raise(stop_signal);
}

// The game gives itself some seconds to answer the signal. This lets them pass at once.
static void send_signal_and_hang(void)
{
    raise(stop_signal);
    if (alarm(0) > 0) {
        raise(SIGALRM);
    }
    _exit(0);
}

TEST(a_signal_ends_a_hung_game_as_a_crash_and_a_healthy_one_cleanly)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    set_up_mod(TRIPWIRE_MOD);
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        stop_signal = signals[i];
        signal(stop_signal, SIG_DFL); // a shell may have started the tests with it ignored
        tripwire_on_load = send_signal;
        assert_int_equal(run_in_child(run_program), 0);
        assert_false(has_record(1));

        tripwire_on_step = send_signal_and_hang;
        assert_int_equal(run_in_child(run_program), 128 + (stop_signal == SIGHUP ? SIGTERM : stop_signal));
        assert_offered("Moths");
        choose_item(DEVICE_KEYS, "crash.keepOne");
        rig_close();
    }
}

static double freeze_seconds;

static void freeze(void)
{
    rig_add_work(freeze_seconds);
}

static void freeze_and_be_closed(void)
{
    freeze();
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}

static void play_one_step_and_close(void (*hook)(void), double seconds)
{
    TRIPWIRE_OPEN("--wave", "1");
    freeze_seconds = seconds;
    tripwire_on_step = hook;
    run_frames(1);
    tripwire_on_step = NULL;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    run_frames(1);
    assert_false(rig_is_running());
}

TEST(closing_a_frozen_window_counts_though_the_game_then_exits_cleanly)
{
    set_up_mod(TRIPWIRE_MOD);
    play_one_step_and_close(freeze_and_be_closed, 0.5);
    assert_starts_with_mods(1);
    play_one_step_and_close(freeze, 10);
    assert_starts_with_mods(1);
    play_one_step_and_close(freeze_and_be_closed, 10);
    assert_offered("Moths");
}

// Starts the real program without a window, and waits until it has written the record of this number.
static Child start_copy(int32_t number)
{
    Child child = child_start(ARGUMENTS("env", "SDL_VIDEODRIVER=dummy", formatted("%s/starcrypt", TEST_BIN), "--pack",
                                        sample_pack(), "--save-dir", rig_save_folder(), "--size", "160x120"));
    for (Deadline deadline = deadline_start(); !has_record(number);) {
        deadline_wait(deadline, "the record of mods");
    }
    return child;
}

static int stop_copy(Child child, int number)
{
    kill(child.id, number);
    return child_wait(child).status;
}

TEST(a_second_copy_is_no_crash_and_does_not_hide_one)
{
    set_up_mod("{}");
    Child copy = start_copy(1);
    open_game();
    assert_int_equal(stop_copy(copy, SIGKILL), 128 + SIGKILL);
    assert_screen("title");
    assert_int_equal(rig_content()->mod_count, 1);
    assert_offered("Moths");
    choose_item(DEVICE_KEYS, "crash.keepOne");
    assert_int_equal(stop_copy(start_copy(2), SIGTERM), 0);
    assert_starts_with_mods(1);
}

TEST(a_scripted_run_never_asks_and_leaves_the_question_for_the_player)
{
    set_up_mod(TRIPWIRE_MOD);
    crash_in_a_step();
    const char *const options[] = {formatted("--input=%s", write_text(scratch_folder(), "input.json", "[]")),
                                   "--steps=100", "--autopilot"};
    for (int32_t i = 0; i < COUNT_OF(options); i++) {
        TRIPWIRE_OPEN(options[i]);
        assert_screen("play");
        assert_int_equal(rig_content()->mod_count, 1);
    }
    assert_int_equal(RUN("starcrypt", "--pack", sample_pack(), "--save-dir", rig_save_folder(), "--screenshot",
                         formatted("%s/title.png", scratch_folder()))
                         .status,
                     0);
    assert_offered("Moths");
}

static void die_with_typed_mod(void)
{
    tripwire_on_load = die;
    TRIPWIRE_OPEN("--mod", formatted("%s/mods/Moths", rig_save_folder()));
}

TEST(a_mod_that_is_only_on_the_command_line_or_has_gone_needs_no_question)
{
    install_mod("Moths", TRIPWIRE_MOD);
    sample_pack();
    assert_int_equal(run_in_child(die_with_typed_mod), 128 + SIGKILL);
    assert_starts_with_mods(0);
    switch_mod_from_title("Moths");
    crash_in_a_step();
    assert_int_equal(rename(formatted("%s/mods/Moths", rig_save_folder()), scratch_folder()), 0);
    assert_starts_with_mods(0);
    assert_false(has_record(1));
}

// Permissions do not stop root, so these put a folder in the place of a file that must be written, or the reverse.
static void block_lock(const char *name)
{
    assert_true(file_remove(in_pack_folder(name)));
    assert_true(file_make_folders(in_pack_folder(name)));
}

TEST(mods_work_where_no_record_can_be_written)
{
    write_text(in_pack_folder(""), "running", "");
    set_up_mod(TRIPWIRE_MOD);
    assert_starts_with_mods(1);
    assert_string_equal(shown_notice(), "");
}

TEST(in_a_read_only_folder_the_mod_goes_off_for_one_run_and_is_offered_again)
{
    set_up_mod(TRIPWIRE_MOD);
    crash_in_a_step();
    block_lock("running/1.json.lock");
    block_lock("save.json.lock");
    assert_offered("Moths");
    choose_item(DEVICE_KEYS, "crash.switchOffOne");
    assert_screen("title");
    assert_int_equal(loads, 0);
    assert_true(is_notice_bad());
    assert_offered("Moths");
}

TEST(the_record_leaves_the_store_alone_and_a_damaged_one_is_ignored)
{
    set_up_mod("{}");
    uint64_t stamp = file_stamp(in_pack_folder("save.json"), NULL);
    write_text(in_pack_folder("running"), "1.json", "{\"mods\": [3, ");
    assert_starts_with_mods(1);
    rig_close();
    assert_int_equal(file_stamp(in_pack_folder("save.json"), NULL), stamp);
}

static void start_window(void)
{
    window_start(ARGUMENTS("--pack", sample_pack(), "--save-dir", rig_save_folder()), "Sample");
}

static void await_title(const char *title)
{
    for (Deadline deadline = deadline_start();
         !strstr(RUN("xdotool", "getwindowfocus", "-f", "getwindowname").out, title);) {
        deadline_wait(deadline, title);
    }
}

TEST(the_real_window_asks_after_it_was_killed_and_takes_each_answer)
{
    set_up_mod("{'game': {'title': 'Sample with moths'}}");
    start_window();
    window_kill(SIGKILL);
    start_window();
    XDOTOOL("key", "Down", "Return");
    await_title("with moths");
    window_kill(SIGKILL);
    start_window();
    XDOTOOL("key", "Return");
    for (Deadline deadline = deadline_start(); has_record(1);) {
        deadline_wait(deadline, "the answer");
    }
    window_kill(SIGKILL);
    assert_starts_with_mods(0);
}

TEST(losing_the_display_at_logout_is_no_crash)
{
    set_up_mod("{}");
    start_window();
    assert_true(has_record(1));
    window_stop_server();
    window_await_exit(1);
    assert_starts_with_mods(1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_device_switches_the_mod_off_or_keeps_it),
        RIG_TEST(switching_off_is_the_default_and_loses_no_save),
        RIG_TEST(the_question_stays_until_it_is_answered),
        RIG_TEST(the_command_line_may_name_what_only_the_mod_has),
        RIG_TEST(several_mods_are_named_in_the_players_language),
        RIG_TEST(a_crash_while_loading_counts),
        RIG_TEST(a_crash_while_switching_on_counts),
        RIG_TEST(a_signal_ends_a_hung_game_as_a_crash_and_a_healthy_one_cleanly),
        RIG_TEST(closing_a_frozen_window_counts_though_the_game_then_exits_cleanly),
        RIG_TEST(a_second_copy_is_no_crash_and_does_not_hide_one),
        RIG_TEST(a_scripted_run_never_asks_and_leaves_the_question_for_the_player),
        RIG_TEST(a_mod_that_is_only_on_the_command_line_or_has_gone_needs_no_question),
        RIG_TEST(mods_work_where_no_record_can_be_written),
        RIG_TEST(in_a_read_only_folder_the_mod_goes_off_for_one_run_and_is_offered_again),
        RIG_TEST(the_record_leaves_the_store_alone_and_a_damaged_one_is_ignored),
        WINDOW_TEST(the_real_window_asks_after_it_was_killed_and_takes_each_answer),
        WINDOW_TEST(losing_the_display_at_logout_is_no_crash),
    };
    rig_isolate();
    rig_skip_pixels_unless_long();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
