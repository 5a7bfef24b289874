// A Session tells its owner what has happened through a listener. The Session itself draws, plays and prints nothing.
#pragma once

#include "game/game.h"

typedef enum {
    NOTICE_NEWS,     // something has happened as it should
    NOTICE_STORED,   // a game that the player asked to store has been written
    NOTICE_WARNING,  // something is not as the player would expect
    NOTICE_PROBLEMS, // something went wrong, and `problems` says what
    NOTICE_FAILURE,  // the same, for a request from the command line, so the program should exit with an error
    NOTICE_REPEAT,   // the same, for a fault that the player has just been told about, so it is only for the log
} NoticeKind;

typedef enum {
    CHANGE_STATE,    // the session is in another SessionState, with the same game or with none
    CHANGE_NEW_GAME, // another game is on show, after a start, a load, a retry or the opening of a replay
    CHANGE_STEP,     // the game has played one step, and its world holds that step's events
    CHANGE_JUMP,     // the game has been rewound, or a replay has jumped to another position
} SessionChange;

// The functions are called on the owner's thread. Any of them may be NULL.
typedef struct {
    void *context;

    // Passes on a message for the player. `key` is in the `strings` table. `problems` may be NULL; the listener may
    // empty that list, and must not keep it. This must not call the Session, since a notice may arrive in the middle of
    // saving.
    void (*notice)(void *context, NoticeKind kind, const char *key, Diagnostics *problems);
    void (*change)(void *context, SessionChange change);

    // Lets a profiler play a step of the run, in place of game_step. Returns false to leave the step to the Session.
    bool (*profile_step)(void *context, Game *game, const InputState *input);
} SessionListener;

static inline void listener_notify(const SessionListener *listener, NoticeKind kind, const char *key)
{
    if (listener->notice) {
        listener->notice(listener->context, kind, key, NULL);
    }
}

// Passes on the problems, if there are any, and frees them.
static inline void listener_report(const SessionListener *listener, NoticeKind kind, const char *key,
                                   Diagnostics *problems)
{
    if (listener->notice && problems->count > 0) {
        listener->notice(listener->context, kind, key, problems);
    }
    diagnostics_free(problems);
}
