// Declares a Session with no window, whose devices, date and seeds the test controls.
#pragma once

#include "session/session.h"
#include "support/sample_pack.h"
#include "support/testing.h"

enum { FIXTURE_DATE = 20240131 };

// This is the open Session. There is one at a time.
extern Session *const session;

// The devices return this input at each step, with the number of the seat in `aim_x`.
extern InputState held_input;

// Returns a pack's content, with one mod or with NULL. Each pair is loaded only once.
const Content *fixture_content(const char *pack, const char *mod);

// Returns the options that fixture_open uses. Each call gives other entropy, but the same in every run of the test.
SessionOptions fixture_options(void);

// These close the Session that was open, as quitting the program does, and open another on the same saves.
void fixture_open_with(const Content *content, SessionOptions options);
void fixture_open(const Content *content);
#define OPEN_SAMPLE() fixture_open(fixture_content(sample_pack(), NULL))
#define OPEN_BUILT_IN() fixture_open(fixture_content(TEST_HOME, NULL))

// Opens a Session on a replay's own content, and starts to watch the replay.
void fixture_watch(const char *path);

const char *fixture_save_folder(void);

// Closes the Session and forgets its saves.
int fixture_teardown(void **state);
#define SESSION_TEST(name) cmocka_unit_test_teardown(name, fixture_teardown)

// These take the name of a mode and the id of one of its places, or NULL for the first. The first function starts a
// game as the menus do, and the second as the command line does.
void start_from_menu(const char *mode, const char *place, bool is_trial);
void start_from_command_line(const char *mode, const char *place);

// Resumes a paused run, and plays.
void run_steps(int32_t count);

// Plays a little and adds points, so that the run is not empty. The run's replay does not verify after this.
void score(int32_t points);

// Kills the hero, and plays until the game has ended.
void lose(void);

int32_t step_now(void);
int64_t score_now(void);
bool is_practice(void);

// Waits for the saver, and returns the lists as they are in the store.
const Records *records_now(void);

// Returns the path of the replay of a run in the history, or NULL.
const char *replay_of(const HistoryEntry *entry);

// Loads what the menu's Continue would.
void continue_latest(void);

// Returns the keys of the notices since the last call, each followed by a space. It does not wait for the saver.
const char *take_notices(void);

// Works like take_notices, for the listener's changes. Each is one of "state", "game", "step" and "jump".
const char *take_changes(void);
