// Reads and writes a replay as one JSON file. The file plays anywhere, since it carries all the content that the
// simulation read.
#pragma once

#include "content/load.h"
#include "storage/replays/replay.h"

enum { REPLAY_FORMAT = 2 };

// Writes a replay to a file. `world` is the world at the end of the last segment. On failure, it adds to `diagnostics`
// and returns false.
bool replay_write(Replay *replay, const World *world, const char *path, Diagnostics *diagnostics);

// Returns the JSON that replay_write would write. The caller owns the result. Returns NULL, and sets errno to
// EOVERFLOW, if the replay has too many segments.
json_t *replay_to_json(Replay *replay, const World *world);

// Reports that a replay could not be written, for the cause in errno.
void replay_report_unwritten(const char *path, Diagnostics *diagnostics);

// Reads a whole or a packed replay. On failure, it adds to `diagnostics` and returns false. Free the replay either way.
bool replay_read(Replay *replay, const char *path, Diagnostics *diagnostics);

// Does the same as replay_read, from `size` bytes that are followed by a zero.
bool replay_parse(Replay *replay, const char *name, const char *text, size_t size, Diagnostics *diagnostics);

// Loads the content that a replay carries for a segment, or returns NULL. This uses the schema of `request`, and the
// images and sounds of its packs if they can be read. If its `home` is NULL, no file is read at all.
Content *replay_load_content(const Replay *replay, int32_t segment, ContentRequest request, Diagnostics *diagnostics);

// Returns whether the replay's `result` describes `world`, which the replay's inputs have led to. If not, it adds an
// error.
bool replay_check_result(const Replay *replay, const World *world, Diagnostics *diagnostics);
