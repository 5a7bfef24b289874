// Describes how `starcrypt-validate --play` tries out a mode. A trial is the autopilot's play of one place.
//
// The validator loads and checks the content of every mode, but plays only the modes that have a TrialType.
#pragma once

#include "content/loader.h"
#include "game/game.h"

#include <jansson.h>

typedef struct TrialType TrialType;

// The trials of one mode, in playing order.
typedef struct {
    const Mode *mode;
    const TrialType *type;
    const Content *content;
    void *items;
    int32_t count;
} Trials;

// A limit that a game ran into during a trial.
typedef struct {
    const char *message; // or NULL if the limit was not met
    int32_t step;
} LimitMet;

// A trial keeps the first limit of each kind that any of its games met.
typedef struct {
    LimitMet full_pool, cut_step;
} TrialLimits;

// The parts of the HTML report that a mode can add to, from the top of the page down.
typedef enum { REPORT_INTRODUCTION, REPORT_TILES, REPORT_CHARTS, REPORT_DETAILS, REPORT_SECTION_COUNT } ReportSection;

struct TrialType {
    size_t size; // of one trial

    // Sets up a zeroed trial for each place, or for the place `only` unless that is NONE. `trials->items` has room for
    // all places. `replay_folder` is where the trials write their replays, or NULL.
    void (*plan)(Trials *trials, int32_t only, const char *replay_folder, Arena *arena);
    // Plays one trial. Trials run side by side on threads.
    void (*run)(void *trial, const Content *content);
    // Adds the problems that the trials have shown.
    void (*diagnose)(const Trials *trials, Diagnostics *diagnostics);
    // Returns an entry for the list `played` in the JSON output. The caller owns the entry.
    json_t *(*to_json)(const void *trial, const Content *content, Arena *arena);
    // Prints a table of the trials. There is at least one.
    void (*print)(FILE *stream, const Trials *trials, Arena *arena);

    // Everything below is optional.

    void (*release)(void *trial);
    // These write HTML, and are called only if there are trials.
    void (*write_report[REPORT_SECTION_COUNT])(FILE *page, const Trials *trials, Arena *arena);
    // With this help text, the option "--" and the mode's `place_key` plays a single place.
    const char *single_place_help;
    // What the progress bar counts when no other mode is played, such as "waves".
    const char *progress_noun;
    // A table that a whole game has entries in, and that a mod usually leaves alone. By default it is the mode's
    // places.
    const TableType *foundation;
};

static inline void *trials_at(const Trials *trials, int32_t index)
{
    assert(index >= 0 && index < trials->count);
    return (char *)trials->items + (size_t)index * trials->type->size;
}

// Gives trials to a mode that the program has registered. `type` must outlive the schema.
void trial_type_register(Schema *schema, const Mode *mode, const TrialType *type);

// Returns NULL if the mode has no trials.
const TrialType *trial_type_find(const Schema *schema, const Mode *mode);

// Returns the path FOLDER/KIND-ID-NUMBER.json for a trial's replay. `rank` counts from 0.
const char *trial_replay_path(Arena *arena, const char *folder, const char *kind, const char *id, int32_t rank);

// Returns a number of steps as minutes and seconds, such as "2:05".
const char *trial_time(Arena *arena, int64_t steps);

// Returns a warning that points at the id of one of the mode's places, for loader_report.
Problem trial_warning(const Trials *trials, int32_t place, const char *code);

// Notes the limits that the world's last step met, or its start. The messages are kept in `arena`.
void trial_note_limits(TrialLimits *limits, const World *world, Arena *arena);

// Adds a warning for each limit that was met in one of the mode's places.
void trial_report_limits(Loader *loader, const Trials *trials, int32_t place, const TrialLimits *limits);
