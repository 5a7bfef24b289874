// A Session is a run in progress, or a replay being watched, with the rules for keeping the player's progress.
//
// It needs no window. Its owner calls session_step as often as its clock says, and follows what happens through a
// SessionListener. The owner may read a Session's members, but changes them only through functions. The exceptions are
// the menus' own choices in `new_game`.
//
// A run is either real or a trial. A trial began with help, such as a later wave or the autopilot. It has saves of its
// own, so it never takes the place of a real run.
#pragma once

#include "session/input_source.h"
#include "session/new_game.h"
#include "session/records.h"
#include "session/watched_replay.h"

typedef enum {
    SESSION_IDLE,            // there is no game
    SESSION_PLAYING,         // the run goes on
    SESSION_PAUSED,          // the run waits while the player uses a menu
    SESSION_HELD,            // the run stands still in plain view, and plays only single steps
    SESSION_ENDED,           // the run's game is won or lost
    SESSION_WATCHING,        // a replay goes on
    SESSION_WATCHING_PAUSED, // a replay stands still
} SessionState;

// The texts in these options must outlive the Session.
typedef struct {
    GameOptions first_game; // how the first game starts, unless a menu chooses another
    SeedPolicy seed_policy;
    uint64_t entropy;       // fresh seeds and the ids of runs follow from this, so give each Session another
    int32_t (*today)(void); // returns the date in UTC, as in 20240131

    InputSource devices; // the person's input; the Session borrows it

    SessionListener listener;

    const char *save_folder; // NULL leaves the player's files alone
    const char *record_file; // each run's replay is also written to this file, unless it is NULL
    bool is_in_page;         // the program runs in a web page
    bool forgets_runs;       // runs are no part of the player's progress, as in the editor
} SessionOptions;

// A zeroed Session is idle and has no content. An open Session must not be moved.
typedef struct {
    SessionState state;
    Game *game; // the game on show, which belongs to the run or to the watched replay; NULL while idle

    SessionOptions options;
    const Content *content;
    bool has_recorded_content; // the content came from a replay, and not from the player's own pack
    NewGame new_game;
    Records records;

    StandIn stand_in;
    InputSource stand_in_source;
    InputSource source; // where the next step's input comes from: a borrowed copy of one of the sources

    Run run;
    bool is_taken_over; // the run began in a replay, or with a stand-in
    InputLog input_log; // the input since the current place began
    WatchedReplay *watched;
} Session;

// Opens an idle Session. The content must last until it is replaced or the Session is closed. Problems with the save
// folder are added to `diagnostics`.
void session_open(Session *session, const Content *content, const SessionOptions *options, Diagnostics *diagnostics);

// Lets a stand-in play in place of the person, in an idle Session. Returns false after adding to `diagnostics`.
bool session_use_stand_in(Session *session, StandIn stand_in, Diagnostics *diagnostics);

// Ends the run, waits until all of it is written, and leaves the Session zeroed.
void session_close(Session *session);

// Goes on under edited content. If the run's game no longer fits that content, the Session becomes idle. The listener
// hears of no new game, so that the owner can first load what it needs to show the content.
void session_change_content(Session *session, const Content *content);

// Starting and ending. Each of these first saves the run that it replaces.

// Starts a game that a menu has offered. `mode` is an index for mode_get. A `place` of NONE is the mode's first.
void session_start_at(Session *session, int32_t mode, int32_t place, bool is_trial);

// Starts the game that `new_game` describes, without asking whether to continue a saved one. If a real run of that game
// is under way, the new run is a trial, and the player is told that it is saved apart.
void session_start_beside(Session *session);

// Starts the game that is being played again, from where it began and at its difficulty.
void session_start_again(Session *session);

// Starts a trial run with a game that was set up elsewhere. The Session takes the game over.
void session_start_with(Session *session, Game *game);

// Begins the current place again. In a mode with one life, that is a new trial run.
void session_retry(Session *session);

// Goes on with a game that has been read from a save. The Session takes the game over. If `has_help` is true or a
// stand-in plays, the game goes on as a trial run of its own.
void session_continue(Session *session, Game *game, PlayPeriod period, bool has_help);

// Loads a slot, and pauses the loaded game. If the slot can't be loaded, nothing changes.
void session_load(Session *session, const char *slot);

// Saves the run, if there is one, and becomes idle.
void session_end(Session *session);

// Time.

// Lets the autopilot do a small piece of its planning, if it plays. Returns true once session_step will not have to
// wait for it. An owner that must stay responsive calls this for as long as each frame has time.
bool session_think(Session *session);

// Plays one step of the run or the replay. `is_slowed` says that the steps come more slowly than usual, which makes the
// score practice, as stepping a held run does. A paused run must not be stepped.
void session_step(Session *session, bool is_slowed);

// Takes the run back by up to this many steps, and makes its score practice.
void session_rewind(Session *session, int32_t steps);

// These three change the state of a run or a replay, and do nothing while the Session is idle or the game has ended.
// Pausing a run autosaves it. Holding a replay pauses it.
void session_pause(Session *session);
void session_hold(Session *session);
void session_resume(Session *session);

// Plays the current place again with the same input, and holds the run when that input runs out.
void session_play_again(Session *session);

// Stops playing again, so that the next step takes the player's input.
void session_take_control(Session *session);

// Sends the stand-in away for good, so that the person plays on. The run stays a trial.
void session_dismiss_stand_in(Session *session);

// Replays.

// Starts to watch a replay, and takes it over. The Session must have been opened on the replay's first content.
void session_watch(Session *session, WatchedReplay *watched);

// Moves toward a position on the replay's timeline, by playing at most `most_steps`, and returns how many it played.
// The game there may have other content than the Session. The listener must then call session_change_content with a
// share of that content.
int64_t session_seek(Session *session, int64_t position, int64_t most_steps);

// Plays on from where the replay stands, as a trial run. `history` is as for run_take_over.
void session_take_over(Session *session, int32_t history);

// Keeping progress.

// Writes the run's game to a slot.
void session_store(Session *session, const char *slot);

// Autosaves the run, and adds its score and replay to the history, as if the player were leaving. The run goes on.
void session_save_run(Session *session);

// Autosaves and waits for the result. Returns whether the player can leave without losing anything.
bool session_make_safe(Session *session);

// Questions.

static inline bool session_has_run(const Session *session)
{
    return session->run.game;
}

// Returns whether the run's game is unfinished and under no menu.
static inline bool session_is_in_play(const Session *session)
{
    return session->state == SESSION_PLAYING || session->state == SESSION_HELD;
}

// Returns whether a game that could go on is standing still.
static inline bool session_stands_still(const Session *session)
{
    return session->state == SESSION_PAUSED || session->state == SESSION_HELD ||
           session->state == SESSION_WATCHING_PAUSED;
}

static inline bool session_is_playing_again(const Session *session)
{
    return session->source.context == &session->input_log;
}

static inline bool session_has_stand_in(const Session *session)
{
    return session->stand_in_source.read;
}

// Returns what the autopilot is doing, and sets `*progress`. If no autopilot plays, the answer is AUTOPILOT_PLAYS.
AutopilotActivity session_autopilot_activity(const Session *session, SearchProgress *progress);

// Returns whether the game should stop when the player looks away. It need not while it plays itself, or while no
// hero can be hurt.
bool session_needs_player(const Session *session);

// Returns whether the run is part of the player's progress. A run in the editor, a duel or a toy is not.
bool session_keeps_run(const Session *session);
