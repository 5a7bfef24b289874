// Turns the command line into content and a game, in the same way for every program.
#pragma once

#include "cli/content_options.h"
#include "cli/start_options.h"
#include "content/load.h"
#include "storage/saves/saves.h"

// Returns what to load for these options. The request points into the options.
ContentRequest launch_request(const ContentOptions *options, const Schema *schema, Severity missing_asset);

// Loads content that can be played, or returns NULL. Missing images and sounds are only warnings.
Content *launch_content(const ContentOptions *options, const Schema *schema, Diagnostics *diagnostics);

// Does the same for a request that the caller has added to.
Content *launch_load(const ContentOptions *options, const ContentRequest *request, Diagnostics *diagnostics);

// Returns whether the content has something to play, and adds a diagnostic if it has not.
bool launch_check_playable(const ContentOptions *options, const Content *content, Severity severity,
                           Diagnostics *diagnostics);

// Returns today's date in UTC, as in 20240131.
int32_t launch_today(void);

// These look up what the command line names. They return false after printing that the content has no such thing.
// A NULL `id` gives the index NONE.
bool launch_find_entry(const Program *program, const Content *content, const TableType *table, const char *id,
                       int32_t *index);
bool launch_find_place(const Program *program, const Content *content, const Mode *mode, const char *id,
                       int32_t *index);
bool launch_game_options(const StartOptions *options, const Content *content, uint64_t usual_seed, GameOptions *result);

// Returns the folder for all that the player keeps, of every pack.
const char *launch_save_folder(const StartOptions *options, Arena *arena);

// Returns the folder within the save folder that holds this pack's save.json and replays. See pack_folder_open.
const char *launch_pack_folder(const StartOptions *options, const Content *content, Arena *arena,
                               Diagnostics *diagnostics);

// Returns a new game, or the one that --load names, for which `period` is as in saves_read. Returns NULL after adding
// to `diagnostics`.
Game *launch_game(const StartOptions *options, const Content *content, GameOptions game_options, PlayPeriod *period,
                  Diagnostics *diagnostics);

// Returns a clause that says which limit the game has run into, or NULL if the event is about no limit.
const char *launch_explain_limit(const Event *event, Arena *arena);

// Warns the user if the last step filled a pool, or cut rules short.
void launch_warn_of_limits(const StartOptions *options, const World *world);
