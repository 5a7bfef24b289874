// From the command line to content and a game, the same way for every program.
#pragma once

#include "cli/options.h"
#include "storage/saves/saves.h"

// What to load for these options. It points into them.
ContentRequest launch_request(const Options *options, const Schema *schema, Severity missing_asset);

// Loads content that can be played, or gives NULL. Missing images and sounds are only warnings.
Content *launch_content(const Options *options, const Schema *schema, Diagnostics *diagnostics);

// The same for a request that the caller has added to.
Content *launch_load(const Options *options, const ContentRequest *request, Diagnostics *diagnostics);

// Adds a diagnostic if the content has nothing to play.
bool launch_check_playable(const Options *options, const Content *content, Severity severity, Diagnostics *diagnostics);

// The seed that a preset insists on today, or else `usual`.
uint64_t launch_dungeon_seed(const Content *content, int32_t dungeon, uint64_t usual);

// Looks up --wave, --scene, --dungeon, --enemy and --difficulty. Gives false after printing that the content has no
// such thing.
bool launch_game_options(const Options *options, const Content *content, uint64_t usual_seed, GameOptions *result);

// Look up --wave alone, and --language, in the same way.
bool launch_find_wave(const Options *options, const Content *content, int32_t *wave);
bool launch_check_language(const Options *options, const Content *content);

// The folder for all that the player keeps, of every pack.
const char *launch_save_folder(const Options *options, Arena *arena);

// The folder within that which holds this pack's save.json and replays. See pack_folder_open.
const char *launch_pack_folder(const Options *options, const Content *content, Arena *arena, Diagnostics *diagnostics);

// A new game, or the one that --load names, for which `sitting` is as in saves_read. Gives NULL after adding to
// `diagnostics`.
Game *launch_game(const Options *options, const Content *content, GameOptions game_options, Sitting *sitting,
                  Diagnostics *diagnostics);

// Tells the user of a pool that filled up in the last step.
void launch_warn_of_limits(const Options *options, const World *world);
