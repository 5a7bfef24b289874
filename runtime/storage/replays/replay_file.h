// A replay as one JSON file that plays anywhere: it carries all the content that the simulation read.
#pragma once

#include "content/load.h"
#include "storage/replays/replay.h"

enum { REPLAY_FORMAT = 2 };

// `world` is the one at the end of the last segment. Gives false after adding to `diagnostics`.
bool replay_write(Replay *replay, const World *world, const char *path, Diagnostics *diagnostics);

// The same value as JSON, which the caller owns. Gives NULL, with errno EOVERFLOW, if it has too many segments.
json_t *replay_to_json(Replay *replay, const World *world);

// Says that a replay could not be written, for the cause in errno.
void replay_report_unwritten(const char *path, Diagnostics *diagnostics);

// Reads a whole or a packed replay. Gives false after adding to `diagnostics`. Free the replay either way.
bool replay_read(Replay *replay, const char *path, Diagnostics *diagnostics);

// The same from `size` bytes that are followed by a zero.
bool replay_parse(Replay *replay, const char *name, const char *text, size_t size, Diagnostics *diagnostics);

// Loads the content that a replay carries for a segment, or gives NULL. Of `request`, this uses the schema, and the
// images and sounds of its packs if they can be read; with a NULL `home` it reads no file at all.
Content *replay_load_content(const Replay *replay, int32_t segment, ContentRequest request, Diagnostics *diagnostics);

// Whether the replay's `result` describes `world`, which its inputs have led to. If not, it adds an error.
bool replay_check_result(const Replay *replay, const World *world, Diagnostics *diagnostics);
